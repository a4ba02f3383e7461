format_version: '2.0'
input_files: ['*.c']
properties:
  - property_file: safe.prp
    expected_verdict: false
    subproperty: valid-free
  - {property_file: &p '*.prp', expected_verdict: true}
options:
  language: C
  data_model: ILP32
