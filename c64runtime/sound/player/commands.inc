; The commands of patterns and of the wave table. The build has turned each argument into what is stored.

; Opens a case of run_command.
.macro case name
  with .ident(.concat("command_", .string(name)))
    cpy #Command::name
    bne :+
.endmacro

.macro end_case
    rts
:
  end_with
.endmacro

  with any_commands
; In:  Y a Command other than none, A its argument.   Changes: A, Y.
.proc run_command
  with row_effects
    cpy #Command::vibrato + 1
    bcs once
    sta speed_row,x
  with effect_choice
    tya
    sta effect,x
  end_with
    cpy #Command::slide_to_note
  with glides
    bne :+
    jmp aim_at_note
:
  end_with
  with vibrato
  with slides
    bcs :+
    lda #0
    sta vibrato_phase,x
:
  end_with
  end_with
    rts
once:
  end_with

  case sustain_release
    ldy voice_offsets,x
    sta SID_SUSTAIN_RELEASE,y
  end_case

  case wave_table
    sta wave_row,x
  with wave_waits
    lda #0
    sta wave_waited,x
  end_with
  end_case

  case filter_table
    sta filter_row
    lda #0
    sta filter_time
  end_case

  case pulse_table
    sta pulse_row,x
    lda #0
    sta pulse_time,x
  end_case

  case attack_decay
    ldy voice_offsets,x
    sta SID_ATTACK_DECAY,y
  end_case

  case waveform
    sta waveform,x
    jsr write_control
  end_case

  case filter_control
    sta filter_control
    tay
    bne filter_goes_on
    sta filter_row
filter_goes_on:
  end_case

  case cutoff
    sta cutoff
  end_case

  case volume
    cmp #FULL_VOLUME + 1
    bcs timing_mark
    sta volume
timing_mark:
  end_case

  case funk_tempo
    tay
    lda steps_high,y
    sta funk_tempos
    lda steps_low,y
    sta funk_tempos + 1
    lda #0
    sta tempo
    sta tempo + 1
    sta tempo + 2
  end_case

  with command_tempo
  with voice_tempos
    tay
    bpl :+
    and #$7f
    sta tempo,x
    rts
:
  end_with
    sta tempo
    sta tempo + 1
    sta tempo + 2
  end_with
    rts
.endproc
  end_with

  with wave_commands
; In:  A the left side of the wave table's row Y.
.proc wave_command
    and #$0f
    sta source
    lda wave_nexts,y
    sta wave_row,x
    lda wave_rights,y
  with glides
    pha
    jsr aim_at_note
    pla
  end_with
    ldy source
  with effects
    cpy #Command::vibrato + 1
    bcs :+
    tay
    lda source
    jmp run_chosen_effect
:
  end_with
    jsr run_command
    jmp end_tick
.endproc
  end_with
