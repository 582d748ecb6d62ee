"""What every long piece of work needs: safe files, locks, progress and the cluster."""
