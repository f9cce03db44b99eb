#!/usr/bin/env bash
# One count as a Slurm job array. Each task is a shard with its own journal, so a task that is
# requeued, or an array that is submitted again, goes on where it stopped.
#
#   sbatch --array=1-16 --cpus-per-task=8 count.slurm 16 20    # 16 shards of `count 20`
#   queensat merge shard-*.journal
#
# The number of shards is an argument, so that --array=3,7 can run just those again.
#SBATCH --job-name=queensat
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --output=shard-%a.log
set -euo pipefail

shards=${1:?give the number of shards, and then the arguments of queensat count}
shift
exec "${QUEENSAT:-queensat}" count "$@" -j "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --journal "shard-$SLURM_ARRAY_TASK_ID.journal"
