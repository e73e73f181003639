AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Battleship. Resolves scenario files dropped into a bucket, and offers direct play over HTTP.

Parameters:
  OldVersionDays:
    Type: Number
    Default: 30
    MinValue: 15
    Description: Days that an overwritten upload is kept. It must outlast the failure queue's 14.
  GameExpiryDays:
    Type: Number
    Default: 30
    MinValue: 1
    Description: Days after its last move that a game is deleted.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365]
  RequestsPerSecond:
    Type: Number
    Default: 40
    MinValue: 1
    Description: The HTTP API's steady rate, for all people together. Programs and scenarios have their own.
  RequestBurst:
    Type: Number
    Default: 100
    MinValue: 1
  ProgramRequestsPerSecond:
    Type: Number
    Default: 20
    MinValue: 1
    Description: The steady rate for all programs in clubs together. A game between two takes about 100 requests.
  ProgramBurst:
    Type: Number
    Default: 5
    MinValue: 1
    Description: Keep it small, since programs fill it, and a new account may run only 10 functions at once.
  ScenariosPerSecond:
    Type: Number
    Default: 1
    MinValue: 0.01
    Description: The steady rate of POST /scenarios, where one request can take many seconds.
  ScenarioBurst:
    Type: Number
    Default: 20
    MinValue: 1
  SocketEventsPerSecond:
    Type: Number
    Default: 10
    MinValue: 1
    Description: The steady rate of watchers' handshakes, and again of their messages. Each sends one in four minutes.
  SocketBurst:
    Type: Number
    Default: 100
    MinValue: 1
  MaxConcurrency:
    Type: Number
    Default: 0
    MinValue: 0
    Description: The most HTTP requests at work at once, or 0 for no cap. New accounts may have too low a quota for one.
  AccessCode:
    Type: String
    Default: ""
    NoEcho: true
    # `sam deploy --guided` takes no empty answer for a hidden parameter, so a word stands for one.
    AllowedPattern: "(generate|[!-~][ -~]{14,}[!-~])?"
    ConstraintDescription: >-
      must be empty or the word generate, for a generated code, or else 16 or more ASCII characters. SAM cuts a value at a space
      unless it is quoted twice, as in 'AccessCode="four words or more"'
    Description: >-
      Creating a game or a club and resolving a scenario over HTTP need this code.
      If it is empty, or the word generate, one is generated.
  OpenToAll:
    Type: String
    Default: "false"
    AllowedValues: ["false", "true"]
    Description: If true, there is no access code, and anyone may create games and resolve scenarios at your cost.
  AllowedOrigins:
    Type: String
    Default: ""
    # The function does not start with a bad origin, so a slip should stop the deployment instead.
    AllowedPattern: '( *(\*|[a-zA-Z][a-zA-Z0-9+.-]*://[^/,*?#@ ]+/?) *(,|$))*'
    ConstraintDescription: must be origins without paths, such as https://example.com,http://localhost:5173, or *
    Description: Other sites whose pages may call the API, separated by commas. Optional.
  AlarmEmail:
    Type: String
    Default: ""
    Description: Who is told when an upload has failed for good, the API fails, or traffic is unusual. Optional.
  UnusualRequests:
    Type: Number
    Default: 2500
    MinValue: 1
    Description: More requests and handshakes than this in five minutes, three times running, raise an alarm. Clubs' work is not counted.
  ReplayFailures:
    Type: String
    Default: "true"
    AllowedValues: ["false", "true"]
    Description: While true, the upload function works through the failure queue.
  Architecture:
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]
    Description: The functions' processor. The same bundles run on both, and arm64 costs less.

Rules:
  OpenOrClosed:
    RuleCondition: !Equals [!Ref OpenToAll, "true"]
    Assertions:
      - Assert: !Or [!Equals [!Ref AccessCode, ""], !Equals [!Ref AccessCode, generate]]
        AssertDescription: An open stack has no access code. Add 'AccessCode=""', or set OpenToAll=false.

Conditions:
  IsClosed: !Equals [!Ref OpenToAll, "false"]
  HasOwnCode: !Not [!Or [!Equals [!Ref AccessCode, ""], !Equals [!Ref AccessCode, generate]]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasConcurrencyCap: !Not [!Equals [!Ref MaxConcurrency, "0"]]
  IsReplaying: !Equals [!Ref ReplayFailures, "true"]

Globals:
  Function:
    Runtime: nodejs24.x
    Architectures: [!Ref Architecture]
    Handler: index.handler
    Environment:
      Variables:
        # Empty means AWS. `sam local` can override only the variables that are declared.
        AWS_ENDPOINT_URL: ""

Resources:
  # Uploads

  InputBucket:
    Type: AWS::S3::Bucket
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: { SSEAlgorithm: AES256 }
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      VersioningConfiguration: { Status: Enabled }
      LifecycleConfiguration:
        Rules:
          - Id: OldVersions
            Status: Enabled
            NoncurrentVersionExpiration: { NoncurrentDays: !Ref OldVersionDays }
            ExpiredObjectDeleteMarker: true
            AbortIncompleteMultipartUpload: { DaysAfterInitiation: 1 }

  InputBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref InputBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt InputBucket.Arn, !Sub "${InputBucket.Arn}/*"]
            Condition:
              Bool: { aws:SecureTransport: "false" }

  OutputBucket:
    Type: AWS::S3::Bucket
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: { SSEAlgorithm: AES256 }
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      NotificationConfiguration:
        EventBridgeConfiguration: { EventBridgeEnabled: true }

  OutputBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref OutputBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt OutputBucket.Arn, !Sub "${OutputBucket.Arn}/*"]
            Condition:
              Bool: { aws:SecureTransport: "false" }

  OnUploadFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: dist/on-upload
      # The worst that the limits allow, with room to spare: see docs/performance.md.
      MemorySize: 2048
      Timeout: 600
      Role: !GetAtt OnUploadRole.Arn
      LoggingConfig: { LogGroup: !Ref OnUploadLogs }
      Environment:
        Variables:
          OUTPUT_BUCKET: !Ref OutputBucket
      EventInvokeConfig:
        MaximumRetryAttempts: 2
        DestinationConfig:
          OnFailure: { Type: SQS, Destination: !GetAtt FailureQueue.Arn }
      Events:
        Upload:
          Type: S3
          Properties:
            Bucket: !Ref InputBucket
            Events: s3:ObjectCreated:*

  OnUploadLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  # Without s3:ListBucket, S3 answers 403 for a missing key, and "missing" could not be told from "forbidden".
  OnUploadRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt OnUploadLogs.Arn
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: !Sub "${OutputBucket.Arn}/*"
              # An upload that loses its output's name to another takes back its JSON and picture.
              - Effect: Allow
                Action: s3:DeleteObject
                Resource: [!Sub "${OutputBucket.Arn}/*.json", !Sub "${OutputBucket.Arn}/*.svg"]
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt OutputBucket.Arn
              - Effect: Allow
                Action: [sqs:SendMessage, sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt FailureQueue.Arn

  # Apart from the role, or bucket, function and role would depend on each other in a circle.
  OnUploadReadsInput:
    Type: AWS::IAM::RolePolicy
    Properties:
      RoleName: !Ref OnUploadRole
      PolicyName: read-input
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [s3:GetObject, s3:GetObjectVersion]
            Resource: !Sub "${InputBucket.Arn}/*"
          - Effect: Allow
            Action: [s3:ListBucket, s3:ListBucketVersions]
            Resource: !GetAtt InputBucket.Arn

  # Uploads that failed three times

  FailureQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true
      # Lambda's own retries end after three minutes, and a new bucket may answer a false 404 for fifteen.
      DelaySeconds: 900
      VisibilityTimeout: 3600

  FailureReplay:
    Type: AWS::Lambda::EventSourceMapping
    Condition: IsReplaying
    Properties:
      EventSourceArn: !GetAtt FailureQueue.Arn
      FunctionName: !Ref OnUploadFunction
      BatchSize: 1

  FailureAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An upload has no output yet. Mend the cause, which is in the upload function's log.
      # A message whose replay has failed is in flight for an hour, and must not look like an all-clear.
      Metrics:
        - Id: unanswered
          Expression: waiting + inFlight
        - Id: waiting
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/SQS
              MetricName: ApproximateNumberOfMessagesVisible
              Dimensions:
                - { Name: QueueName, Value: !GetAtt FailureQueue.QueueName }
            Stat: Maximum
            Period: 300
        - Id: inFlight
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/SQS
              MetricName: ApproximateNumberOfMessagesNotVisible
              Dimensions:
                - { Name: QueueName, Value: !GetAtt FailureQueue.QueueName }
            Stat: Maximum
            Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  # Direct play

  GamesBucket:
    Type: AWS::S3::Bucket
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: { SSEAlgorithm: AES256 }
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          # A game's key starts with a hexadecimal digit. A rule cannot leave out a prefix, and clubs, under kept/, must stay.
          - { Id: IdleGames0, Prefix: "0", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames1, Prefix: "1", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames2, Prefix: "2", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames3, Prefix: "3", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames4, Prefix: "4", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames5, Prefix: "5", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames6, Prefix: "6", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames7, Prefix: "7", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames8, Prefix: "8", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGames9, Prefix: "9", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGamesA, Prefix: "a", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGamesB, Prefix: "b", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGamesC, Prefix: "c", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGamesD, Prefix: "d", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGamesE, Prefix: "e", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          - { Id: IdleGamesF, Prefix: "f", Status: Enabled, ExpirationInDays: !Ref GameExpiryDays }
          # No connection outlives two hours.
          - Id: OldWatchers
            Status: Enabled
            Prefix: watchers/
            ExpirationInDays: 1

  GamesBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref GamesBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt GamesBucket.Arn, !Sub "${GamesBucket.Arn}/*"]
            Condition:
              Bool: { aws:SecureTransport: "false" }

  # It holds the owner's own code too, so that `battleship link` finds either in one place.
  AccessCodeSecret:
    Type: AWS::SecretsManager::Secret
    Condition: IsClosed
    Properties:
      Description: The Battleship API's access code. Change it with the stack's parameter AccessCode, not here.
      SecretString: !If [HasOwnCode, !Ref AccessCode, !Ref AWS::NoValue]
      GenerateSecretString:
        !If [HasOwnCode, !Ref AWS::NoValue, { PasswordLength: 32, ExcludePunctuation: true }]

  HttpApi:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst
      # Each key must be one of HttpFunction's routes, or the deployment fails.
      RouteSettings:
        ANY /programs/{proxy+}:
          ThrottlingRateLimit: !Ref ProgramRequestsPerSecond
          ThrottlingBurstLimit: !Ref ProgramBurst
        POST /scenarios:
          ThrottlingRateLimit: !Ref ScenariosPerSecond
          ThrottlingBurstLimit: !Ref ScenarioBurst
        POST /scenarios/{proxy+}:
          ThrottlingRateLimit: !Ref ScenariosPerSecond
          ThrottlingBurstLimit: !Ref ScenarioBurst

  # A 500 that the function returns is no Lambda error. Only the gateway counts it.
  HttpAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: !Sub "The API has answered with a 5xx. See the log group ${HttpLogs}."
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions:
        - { Name: ApiId, Value: !Ref HttpApi }
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # The gateway's own count would include a club's programs and open pages, and all that their throttle turns away.
  CountedRequests:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref HttpLogs
      FilterPattern: "{ $.isClubWork IS FALSE }"
      MetricTransformations:
        - MetricNamespace: Battleship
          MetricName: !Sub "${AWS::StackName}-CountedRequests"
          MetricValue: "1"

  TrafficAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: !Sub "The API has been unusually busy for 15 minutes. See the log group ${HttpLogs}."
      Metrics:
        - Id: traffic
          # The gateway bills each 512 KB as a request, even of a body that it refuses before the function sees it.
          Expression: FILL(requests, 0) + FILL(bytes, 0) / 524288 + FILL(handshakes, 0)
        - Id: requests
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: Battleship
              MetricName: !Sub "${AWS::StackName}-CountedRequests"
            Stat: Sum
            Period: 300
        - Id: bytes
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/ApiGateway
              MetricName: DataProcessed
              Dimensions:
                - { Name: ApiId, Value: !Ref HttpApi }
            Stat: Sum
            Period: 300
        - Id: handshakes
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/ApiGateway
              MetricName: ConnectCount
              Dimensions:
                - { Name: ApiId, Value: !Ref SocketApi }
            Stat: Sum
            Period: 300
      # Three of four, since the newest period may be filled with 0 before its counts arrive.
      EvaluationPeriods: 4
      DatapointsToAlarm: 3
      Threshold: !Ref UnusualRequests
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  HttpFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: dist/http
      # The least memory that gets a whole processor. The gateway gives up at 30 seconds.
      MemorySize: 1769
      Timeout: 29
      ReservedConcurrentExecutions: !If [HasConcurrencyCap, !Ref MaxConcurrency, !Ref AWS::NoValue]
      Role: !GetAtt HttpRole.Arn
      LoggingConfig: { LogGroup: !Ref HttpLogs }
      Environment:
        Variables:
          GAMES_BUCKET: !Ref GamesBucket
          # The owner's code comes straight from the parameter: a change in the secret alone would update no function.
          ACCESS_CODE: !If
            - IsClosed
            - !If [HasOwnCode, !Ref AccessCode, !Sub "{{resolve:secretsmanager:${AccessCodeSecret}}}"]
            - ""
          OPEN_TO_ALL: !Ref OpenToAll
          ALLOWED_ORIGINS: !Ref AllowedOrigins
          SOCKET_URL: !Sub "wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live"
      Events:
        EveryRoute:
          Type: HttpApi
          Properties:
            ApiId: !Ref HttpApi
        # The rest exist only to be throttled. The function refuses a scenario that comes by any but its own routes.
        Programs:
          Type: HttpApi
          Properties:
            ApiId: !Ref HttpApi
            Method: ANY
            Path: /programs/{proxy+}
        Scenarios:
          Type: HttpApi
          Properties:
            ApiId: !Ref HttpApi
            Method: POST
            Path: /scenarios
        # A route cannot end in a slash, but this one matches /scenarios/.
        ScenariosWithSlash:
          Type: HttpApi
          Properties:
            ApiId: !Ref HttpApi
            Method: POST
            Path: /scenarios/{proxy+}

  HttpLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  HttpRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt HttpLogs.Arn
              # It deletes a club for its organiser, and the lobby of a member who has stopped waiting.
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
                Resource: !Sub "${GamesBucket.Arn}/*"
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt GamesBucket.Arn
              - Effect: Allow
                Action: execute-api:ManageConnections
                Resource: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/POST/@connections/*"

  # Telling watchers that a game has changed: see docs/api.md#push

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub "${AWS::StackName}-sockets"
      ProtocolType: WEBSOCKET
      # One is required. A message that is not JSON, such as hello, takes the $default route.
      RouteSelectionExpression: $request.body.action

  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${SocketFunction.Arn}/invocations"

  SocketConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $connect
      Target: !Sub "integrations/${SocketIntegration}"

  SocketMessageRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $default
      Target: !Sub "integrations/${SocketIntegration}"

  SocketDisconnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $disconnect
      Target: !Sub "integrations/${SocketIntegration}"

  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    # Settings can name only routes that exist.
    DependsOn: [SocketConnectRoute, SocketMessageRoute, SocketDisconnectRoute]
    Properties:
      ApiId: !Ref SocketApi
      StageName: live
      AutoDeploy: true
      # Closes need no throttle, since there are no more of them than handshakes.
      RouteSettings:
        $connect:
          ThrottlingRateLimit: !Ref SocketEventsPerSecond
          ThrottlingBurstLimit: !Ref SocketBurst
        $default:
          ThrottlingRateLimit: !Ref SocketEventsPerSecond
          ThrottlingBurstLimit: !Ref SocketBurst

  SocketFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: dist/socket
      # It mostly waits for S3. A client gives up on an answer after 10 seconds.
      MemorySize: 512
      Timeout: 10
      Role: !GetAtt SocketRole.Arn
      LoggingConfig: { LogGroup: !Ref SocketLogs }
      Environment:
        Variables:
          GAMES_BUCKET: !Ref GamesBucket
          SOCKET_URL: !Sub "wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live"
          # The page's own origin comes first.
          ALLOWED_ORIGINS: !Sub "https://${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix},${AllowedOrigins}"

  SocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref SocketFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*"

  SocketLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  SocketRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: work
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt SocketLogs.Arn
              # Asking whether a game exists takes the right to read it.
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub "${GamesBucket.Arn}/*"
              - Effect: Allow
                Action: s3:PutObject
                Resource: !Sub "${GamesBucket.Arn}/watchers/*"
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt GamesBucket.Arn
              - Effect: Allow
                Action: execute-api:ManageConnections
                Resource: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/POST/@connections/*"

Outputs:
  InputBucketName:
    Description: Drop scenario files here.
    Value: !Ref InputBucket
  OutputBucketName:
    Description: Results appear here.
    Value: !Ref OutputBucket
  GamesBucketName:
    Description: Holds one object per game or club, and lists of games' watchers.
    Value: !Ref GamesBucket
  ApiUrl:
    Description: The HTTP API and the web page.
    Value: !Sub "https://${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}"
  AccessCodeSecretArn:
    Condition: IsClosed
    Description: Holds the access code. `npx battleship link` prints it, with a link to the page.
    Value: !Ref AccessCodeSecret
  FailureQueueUrl:
    Description: Events of uploads that failed three times.
    Value: !Ref FailureQueue
  UploadLogGroup:
    Description: The upload function's log.
    Value: !Ref OnUploadLogs
  HttpLogGroup:
    Description: The HTTP function's log.
    Value: !Ref HttpLogs
  SocketLogGroup:
    Description: The socket function's log.
    Value: !Ref SocketLogs
