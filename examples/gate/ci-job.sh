#!/bin/sh
# The last step of a release job, once the canary has traffic: ci-job.sh MODEL VERSION [WAIT]
# It needs ROCWATCH_URL, and ROCWATCH_TOKEN if the server has tokens. Replace each `echo` with your own command.
status=0
rocwatch gate --model "$1" --candidate "$2" --margin 0.02 --wait "${3:-2h}" || status=$?

case $status in
  0) echo "promoting $2" ;;
  4) echo "rolling back $2" ;;
  3) echo "no decision yet: $2 stays a canary" ;;
  *) echo "the gate could not be asked: $2 stays a canary" ;;
esac
exit $status
