name: Keep runs
description: Hands this job's stored runs to the publish workflow.
inputs:
  name:
    description: A name that no other job of the workflow uses.
    required: true
runs:
  using: composite
  steps:
    - uses: actions/upload-artifact@v7
      with:
        name: runs-${{ inputs.name }}
        # The store is a dot-folder. The dot-folders inside it are not runs.
        include-hidden-files: true
        path: |
          .mullion/
          !.mullion/.*/**
        overwrite: true
        retention-days: 7
