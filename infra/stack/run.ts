// npm run stack: the whole system on real servers, to try by hand.
import { aborted } from "node:util";
import { runLocalTool } from "../local-tool.ts";
import { startGateway } from "./gateway.ts";
import { type FunctionOptions, LocalFunction } from "./local-function.ts";
import { BUCKETS, LOCAL_CREDENTIALS, startMinio } from "./minio.ts";
import { type StackOptions, stackOptions } from "./options.ts";
import { startSocketGateway } from "./socket-gateway.ts";
import { tool } from "./tools.ts";

await runLocalTool((interruption) => {
  const options = stackOptions(process.argv.slice(2));
  const interrupted = aborted(interruption, process);
  return options.isBucketsOnly ? runBuckets(options, interrupted) : runStack(options, interrupted);
});

async function runBuckets({ s3Host, s3Port }: StackOptions, interrupted: Promise<void>): Promise<void> {
  const minio = await startMinio({ host: s3Host, port: s3Port });
  console.log(instructions(minio.url));
  await interrupted;
  await minio.stop();
}

async function runStack(
  { s3Host, s3Port, apiPort }: StackOptions,
  interrupted: Promise<void>,
): Promise<void> {
  // The functions start only at their first event, which would be too late to learn that they cannot start.
  for (const name of ["node24", "runtimeClient"] as const) tool(name);
  const minio = await startMinio({
    host: s3Host,
    port: s3Port,
    onUpload: (event) => void onUpload.invoke(event),
  });
  const functions: LocalFunction[] = [];
  function addFunction(name: FunctionOptions["name"], env: FunctionOptions["env"] = {}): LocalFunction {
    const added = new LocalFunction({
      name,
      s3Url: minio.url,
      env,
      onLog: (text) => process.stdout.write(text),
    });
    functions.push(added);
    return added;
  }

  const onUpload = addFunction("on-upload");
  const sockets = await startSocketGateway({
    functionFor: (url) => addFunction("socket", { SOCKET_URL: url }),
  });
  try {
    const gateway = await startGateway([addFunction("http", { SOCKET_URL: sockets.url })], apiPort);
    console.log(`${instructions(minio.url)}
aws s3 cp s3://${BUCKETS.output}/week1/fleet.txt/ results --recursive
curl --data-binary @examples/fleet.txt ${gateway.url}/scenarios
`);
    await interrupted;
    await gateway.stop();
  } finally {
    await Promise.all([sockets.stop(), ...functions.map((each) => each.kill()), minio.stop()]);
  }
}

function instructions(s3Url: string): string {
  const variables = Object.entries({ ...LOCAL_CREDENTIALS, AWS_ENDPOINT_URL: s3Url });
  return `The stack is up; Ctrl-C stops it and deletes its data. In another terminal:

export ${variables.map(([name, value]) => `${name}=${value}`).join(" ")}
aws s3 cp examples/fleet.txt s3://${BUCKETS.input}/week1/fleet.txt`;
}
