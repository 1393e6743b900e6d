; What the build fills in. Each table of GoatTracker's has a third column, with the row that comes next.

    table first_tempo ; all tempos are less 1
    table common_gate_timer
    table orders_low
    table orders_high
    table patterns_low ; of the byte before
    table patterns_high
    table pattern_sizes

    table instrument_attacks
    table instrument_sustains
    table instrument_first_waves
    table instrument_waves
    table instrument_pulses
    table instrument_filters
    table instrument_vibratos
    table instrument_vibrato_waits
    table instrument_gate_timers
    table instrument_restarts

    table wave_lefts
    table wave_rights
    table wave_nexts
    table pulse_lefts
    table pulse_rights
    table pulse_nexts
    table filter_lefts
    table filter_rights
    table filter_nexts
    table cutoffs_8580 ; for each fourth cutoff

    table steps_low
    table steps_high
    table step_shifts ; of a semitone; negative for a fixed step
    table vibrato_turns
