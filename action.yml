name: Offshoot
description: Writes the unit tests that a push or a pull request lacks, and leaves them as a patch and a job summary.
inputs:
  directory:
    description: The project's folder.
    default: .
  base:
    description: Where the change starts. By default, what the push or the pull request started from.
    default: ''
  budget:
    description: Time for all but the project's own builds.
    default: 60s
  options:
    description: Further options of offshoot augment, one a line.
    default: ''
  artifact:
    description: The name under which the patch and the report are uploaded. With none, they are not.
    default: offshoot
outputs:
  patch:
    description: The path of the patch, which is empty when there is nothing to add.
    value: ${{ steps.augment.outputs.patch }}
  has-tests:
    description: true or false.
    value: ${{ steps.augment.outputs.has-tests }}
runs:
  using: composite
  steps:
    - id: augment
      shell: bash
      run: '"$GITHUB_ACTION_PATH/deploy/action"'
      env:
        INPUT_DIRECTORY: ${{ inputs.directory }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_BUDGET: ${{ inputs.budget }}
        INPUT_OPTIONS: ${{ inputs.options }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        PUSHED_OVER: ${{ github.event_name == 'push' && github.event.before || '' }}
    - if: ${{ !cancelled() && inputs.artifact != '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/offshoot-out
        if-no-files-found: ignore
