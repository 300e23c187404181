examples:
  - name: each way forward that the message offers passes
    steps:
      - write: { path: app/api.py, content: 'API_KEY = "sk-ant-api03-{{random 90}}"' }
        expect: block
        says: [environment variable, YOUR_API_KEY]
      - write: { path: app/api.py, content: 'API_KEY = os.environ["API_KEY"]' }
      - write: { path: app/api.py, content: 'API_KEY = "YOUR_API_KEY"' }
