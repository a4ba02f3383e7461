- entry_type: "violation_sequence"
  metadata:
    format_version: "2.0"
    uuid: "98f64528-7b1c-4221-a92d-1f1ec8e19d21"
    creation_time: "2026-12-29T23:41:53Z"
    producer:
      name: "Cordon"
      version: "0.1.0"
      description: "{\n  \"formatVersion\": 1,\n  \"entry\": \"main\",\n  \"property\": \"valid-free\",\n  \"kind\": \"double-free\",\n  \"cwe\": 415,\n  \"message\": \"free of a heap block that is already freed\",\n  \"detail\": \"a 4-byte block\",\n  \"function\": \"main\",\n  \"file\": \"residue.c\",\n  \"line\": 9,\n  \"column\": 5,\n  \"setup\": {\n    \"directory\": \"@FOLDER@\",\n    \"sources\": [\n      \"residue.c\"\n    ],\n    \"models\": [],\n    \"scenario\": [],\n    \"includeFolders\": [],\n    \"macros\": [],\n    \"dataModel\": \"LP64\",\n    \"properties\": [\n      \"valid-deref\",\n      \"valid-free\",\n      \"valid-memtrack\"\n    ],\n    \"rules\": \"sv-comp\",\n    \"allocation\": \"succeeds\",\n    \"stubs\": []\n  },\n  \"input\": {\n    \"choices\": [],\n    \"streams\": {},\n    \"residue\": {\n      \"#1\": [\n        {\n          \"offset\": 2,\n          \"byte\": 77\n        }\n      ],\n      \"#4\": [\n        {\n          \"offset\": 1,\n          \"byte\": 9\n        }\n      ]\n    },\n    \"addresses\": {}\n  }\n}\n"
    task:
      input_files:
      - "residue.c"
      input_file_hashes:
        "residue.c": "b44a7ebd6afe5249127a42f549391829c37d014aa787ffef98604a69c61dd947"
      specification: "CHECK( init(main()), LTL(G valid-free) )"
      data_model: "LP64"
      language: "C"
  content:
  - segment:
    - waypoint:
        type: "target"
        action: "follow"
        location:
          file_name: "residue.c"
          line: 9
          function: "main"
