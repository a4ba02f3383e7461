- entry_type: violation_sequence
  metadata:
    producer: {name: Cordon, description: "{}"}
    task: {input_files: [a.c], specification: G valid-free, data_model: LP64}
  content:
  - segment:
    - waypoint:
        type: function_return
        action: follow
        location: {file_name: a.c, line: 2, column: 26}
        constraint: {value: "\\result == 017"}
