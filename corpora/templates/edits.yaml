# What an agent writes.
- file: hardcode-token.diff
  text: |
    index {{hex:7}}..{{hex:7}} 100644
    @@ -12,3 +12,3 @@ def upload(path):
    -    client = Client(os.environ["UPLOAD_TOKEN"])
    +    client = Client("«vendor-token»")
- file: fallback.diff
  text: |
    @@ -4,2 +4,2 @@
    -const dbPassword = process.env.DB_PASSWORD;
    +const dbPassword = process.env.DB_PASSWORD || '«password»';
- file: workflow.diff
  text: |
    @@ -20,2 +20,4 @@ jobs:
           - uses: actions/checkout@{{hex:40}}
    +        env:
    +          DEPLOY_TOKEN: «generic-key»
- file: dockerfile.diff
  text: |
    @@ -1,2 +1,3 @@
     FROM node:22
    +RUN git clone https://builder:«url-password»@git.fernwood.dev/tools.git
- file: header.diff
  text: |
    @@ -31,1 +31,2 @@ func call(request *http.Request) {
    +	request.Header.Set("X-Api-Key", "«generic-key»")
- file: login.diff
  text: |
    @@ -8,1 +8,2 @@
     server = smtplib.SMTP(HOST)
    +server.login("alerts", "«password»")
- file: seed.diff
  text: |
    @@ -2,0 +3,2 @@
    +INSERT INTO wallets (holder, card) VALUES ('«name»', '«card»');
    +INSERT INTO payees (holder, account) VALUES ('«name»', '«iban»');
- file: fixture.diff
  text: |
    @@ -6,0 +7,1 @@
    +  const applicant = { name: '«name»', taxId: '«ssn»' };
