# Prometheus alert rules. Every replica reports the same queue, halts, spending and fitness, so those are taken with max.
groups:
  - name: bowerbird-ground
    rules:
      - alert: BowerbirdDown
        expr: up{job="bowerbird"} == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer"
          description: The server is stopped, or refuses the token. Prometheus's page of targets says which.
      - alert: BowerbirdDatabaseLost
        expr: bowerbird_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot use its database"
          description: /q/health/ready gives the reason. Work goes on by itself once the database is back.
      - alert: BowerbirdDiskFull
        expr: bowerbird_disk_free_bytes < ignoring (disk) group_left bowerbird_disk_required_bytes
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.disk }} disk of {{ $labels.instance }} is full"
          description: "No video is made until there is room. Free some, or try: bowerbird prune --now"
      - alert: BowerbirdDiskFilling
        expr: predict_linear(bowerbird_disk_free_bytes{disk="studio"}[2d], 7 * 86400) < 0
        for: 1d
        labels: {severity: warning}
        annotations:
          summary: "The studio's disk will be full within a week"
          description: Finished videos are never pruned. Clear old days out of the out folder, or add room.
      - alert: BowerbirdDriverStalled
        expr: increase(bowerbird_driver_tick_seconds_count[15m]) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} follows no schedule"
          description: Most often studio.yaml cannot be read. The log names the line.
      - alert: BowerbirdBackupFailing
        expr: max by (job) (bowerbird_backup_failing) == 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The studio is not backed up
          description: bowerbird status gives the reason.

  - name: bowerbird-work
    rules:
      - alert: BowerbirdHalted
        expr: max by (job, family) (bowerbird_halted) == 1
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "Halted: {{ $labels.family }}"
          description: "bowerbird status gives the reason. Go on with: bowerbird resume"
      - alert: BowerbirdRunsFailing
        expr: sum by (job) (increase(bowerbird_runs_total{outcome="failed"}[3h])) > 2
        labels: {severity: warning}
        annotations:
          summary: Cycles fail even when they are tried again
          description: bowerbird report gives the reasons.
      - alert: BowerbirdItemsFailing
        expr: max by (job) (bowerbird_queue_items{disposition="production-failed"}) > 0
        for: 3h
        labels: {severity: warning}
        annotations:
          summary: "Videos that could not be made: {{ $value }}"
          description: The desk's queue gives the reasons.
      - alert: BowerbirdUploadsRefused
        expr: max by (job) (bowerbird_queue_items{disposition="publish-failed"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Videos that the platform refused: {{ $value }}"
          description: Mend what the item's page names, and approve it again.
      - alert: BowerbirdReviewNeglected
        expr: max by (job) (bowerbird_queue_oldest_days{disposition="in-review"}) > 3
        for: 1h
        labels: {severity: info}
        annotations:
          summary: "A video has waited {{ $value }} days for a decision"
          description: Creation pauses while too much waits.
      - alert: BowerbirdJobsUncertain
        expr: max by (job) (bowerbird_queue_jobs{state="uncertain"}) > 0
        for: 1h
        labels: {severity: info}
        annotations:
          summary: A paid job got no answer, and may have been charged
          description: "Only you can send it again. See: bowerbird jobs list"
      - alert: BowerbirdFitnessFalling
        expr: max by (job) (bowerbird_variant_fitness_high) < max by (job) (bowerbird_variant_fitness_low offset 7d)
        for: 1d
        labels: {severity: warning}
        annotations:
          summary: Every living variant is surely worse than the best of a week ago
          description: The desk's Lab page shows the trend.

  - name: bowerbird-providers
    rules:
      - alert: BowerbirdModelFailing
        expr: sum by (job, provider) (increase(bowerbird_model_breaker_openings_total[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "The model provider {{ $labels.provider }} keeps failing"
          description: Its breaker has opened. The log has its last answer.
      - alert: BowerbirdServiceFailing
        expr: sum by (job, provider) (increase(bowerbird_service_breaker_openings_total[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "The service {{ $labels.provider }} keeps failing"
          description: Its breaker has opened. The items that wait for it say why.
      - alert: BowerbirdCapNearlySpent
        expr: max by (job) (bowerbird_spend_today_dollars) > 0.9 * max by (job) (bowerbird_spend_cap_dollars)
        labels: {severity: info}
        annotations:
          summary: Nine tenths of the daily cap are spent
          description: Raise models.daily_cap, or wait for midnight UTC.
