- entry_type: "violation_sequence"
  metadata:
    format_version: "2.0"
    uuid: "60020d5c-ff73-480b-963b-8826aa1501e8"
    creation_time: "2026-12-29T23:41:58Z"
    producer:
      name: "Cordon"
      version: "0.1.0"
      description: "{\n  \"formatVersion\": 1,\n  \"entry\": \"main\",\n  \"property\": \"valid-deref\",\n  \"kind\": \"use-after-free\",\n  \"cwe\": 416,\n  \"message\": \"write of 4 bytes to a freed heap block\",\n  \"detail\": \"offset 0 of a 4-byte block\",\n  \"function\": \"main\",\n  \"file\": \"nondet.c\",\n  \"line\": 16,\n  \"column\": 15,\n  \"setup\": {\n    \"directory\": \"@FOLDER@\",\n    \"sources\": [\n      \"nondet.c\"\n    ],\n    \"models\": [],\n    \"scenario\": [],\n    \"includeFolders\": [],\n    \"macros\": [],\n    \"dataModel\": \"ILP32\",\n    \"properties\": [\n      \"valid-deref\",\n      \"valid-free\",\n      \"valid-memtrack\"\n    ],\n    \"rules\": \"sv-comp\",\n    \"allocation\": \"succeeds\",\n    \"stubs\": []\n  },\n  \"input\": {\n    \"choices\": [\n      {\n        \"label\": \"__VERIFIER_nondet_int\",\n        \"format\": \"signed\",\n        \"value\": -77\n      },\n      {\n        \"label\": \"__VERIFIER_nondet_uchar\",\n        \"format\": \"unsigned\",\n        \"value\": 200\n      },\n      {\n        \"label\": \"__VERIFIER_nondet_double\",\n        \"format\": \"double\",\n        \"value\": 4609434218613702656\n      }\n    ],\n    \"streams\": {},\n    \"residue\": {},\n    \"addresses\": {}\n  }\n}\n"
    task:
      input_files:
      - "@FOLDER@/nondet.c"
      input_file_hashes:
        "@FOLDER@/nondet.c": "4f8017e07f9086ba2b6bd5be7addb2f3a0599342b1808d67462cf33e5618c9f6"
      specification: "CHECK( init(main()), LTL(G valid-deref) )"
      data_model: "ILP32"
      language: "C"
  content:
  - segment:
    - waypoint:
        type: "function_return"
        action: "follow"
        location:
          file_name: "@FOLDER@/nondet.c"
          line: 11
          column: 38
          function: "main"
        constraint:
          value: "\\result == -77"
          format: "acsl_expression"
  - segment:
    - waypoint:
        type: "function_return"
        action: "follow"
        location:
          file_name: "@FOLDER@/nondet.c"
          line: 12
          column: 50
          function: "main"
        constraint:
          value: "\\result == 200"
          format: "acsl_expression"
  - segment:
    - waypoint:
        type: "function_return"
        action: "follow"
        location:
          file_name: "@FOLDER@/nondet.c"
          line: 13
          column: 45
          function: "main"
        constraint:
          value: "\\result == 1.5"
          format: "acsl_expression"
  - segment:
    - waypoint:
        type: "target"
        action: "follow"
        location:
          file_name: "@FOLDER@/nondet.c"
          line: 16
          function: "main"
