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
    Default: 50
    MinValue: 1
    Description: The HTTP API's steady rate, for all callers together.
  RequestBurst:
    Type: Number
    Default: 100
    MinValue: 1
  AlarmEmail:
    Type: String
    Default: ""
    Description: Who is told when an upload has failed for good. Optional.
  ReplayFailures:
    Type: String
    Default: "false"
    AllowedValues: ["false", "true"]
    Description: While true, the upload function works through the failure queue.

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  IsReplaying: !Equals [!Ref ReplayFailures, "true"]

Globals:
  Function:
    Runtime: nodejs24.x
    Architectures: [arm64]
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
      AlarmDescription: An upload has no output yet. Mend the cause, then deploy with ReplayFailures=true.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - { Name: QueueName, Value: !GetAtt FailureQueue.QueueName }
      Statistic: Maximum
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
          - Id: IdleGames
            Status: Enabled
            ExpirationInDays: !Ref GameExpiryDays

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

  HttpApi:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst

  HttpFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: dist/http
      # The least memory that gets a whole processor. The gateway gives up at 30 seconds.
      MemorySize: 1769
      Timeout: 29
      Role: !GetAtt HttpRole.Arn
      LoggingConfig: { LogGroup: !Ref HttpLogs }
      Environment:
        Variables:
          GAMES_BUCKET: !Ref GamesBucket
      Events:
        EveryRoute:
          Type: HttpApi
          Properties:
            ApiId: !Ref HttpApi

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
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: !Sub "${GamesBucket.Arn}/*"
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt GamesBucket.Arn

Outputs:
  InputBucketName:
    Description: Drop scenario files here.
    Value: !Ref InputBucket
  OutputBucketName:
    Description: Results appear here.
    Value: !Ref OutputBucket
  GamesBucketName:
    Description: Holds one object per game.
    Value: !Ref GamesBucket
  ApiUrl:
    Description: The HTTP API and the web page.
    Value: !Sub "https://${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}"
  FailureQueueUrl:
    Description: Events of uploads that failed three times.
    Value: !Ref FailureQueue
