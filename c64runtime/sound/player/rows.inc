; Starts the row that has been read: its note, and its command.

; A row with no note of its own to strike.
continue_note:
  with commands
    ldy command,x
    beq :+
    lda argument,x
    jsr run_command
    jmp first_wave_step
:
  with row_effects
    tya
  with effect_choice
    sta effect,x
  end_with
  with instrument_vibrato
    ldy instrument,x
    lda instrument_vibratos,y
  end_with
    sta speed_row,x
  end_with
  end_with
first_wave_step:
    ldy wave_row,x
    beq :+
    jmp wave_step
:   jmp end_row_start

; Changes: A, Y, sound_scratch.
.proc start_row
  with gate_timers
    ldy instrument,x
    lda instrument_gate_timers,y
    sta gate_timer,x
  end_with
    lda next_note,x
    beq continue_note
    sta note,x
    ldy instrument,x
  with instrument_vibrato
    lda instrument_vibrato_waits,y
    sta vibrato_wait,x
  end_with
  with row_slides_to_note
    lda command,x
    eor #Command::slide_to_note
    bne :+
    sta next_note,x
    beq continue_note
:
  end_with

    lda instrument_waves,y
    sta wave_row,x
  with instrument_vibrato
  with row_effects
    lda instrument_vibratos,y
    sta speed_row,x
  end_with
  end_with
    lda #0
    sta next_note,x
  with row_effects
  with effect_choice
    sta effect,x
  end_with
  without instrument_vibrato
    sta speed_row,x
  end_with
  end_with
  with wave_waits
    sta wave_waited,x
  end_with

  with pulse
    lda instrument_pulses,y
    beq :+
    sta pulse_row,x
  with pulse_sweeps
    lda #0
    sta pulse_time,x
  end_with
:
  end_with
  with instrument_filters
    lda instrument_filters,y
    beq :+
    sta filter_row
  with filter_sweeps
    lda #0
    sta filter_time
  end_with
:
  end_with

    lda instrument_first_waves,y
  with first_gates
    beq envelope
    cmp #GATE_CLOSED
    bcs :+
  end_with
    sta waveform,x
    lda #GATE_OPEN
:   sta gate,x

envelope:
    lda instrument_attacks,y
    sta source
    lda instrument_sustains,y
    ldy voice_offsets,x
    cpy #VOICE_TAKEN
    beq ask_for_voice
write_envelope:
    sta SID_SUSTAIN_RELEASE,y
    lda source
    sta SID_ATTACK_DECAY,y
  with commands
    lda command,x
    bne with_command
  end_with
strike:
    lda waveform,x
    and gate,x
    sta SID_CONTROL,y
    lda pattern_left,x
    bne done
    lda rests,x
    bne done
    jmp next_pattern
done:
    rts

  with commands
with_command:
    tay
    lda argument,x
    jsr run_command
    ldy voice_offsets,x
    bpl strike
  end_with

ask_for_voice: ; which comes back once its effect is over
    pha
    lda voice_priorities,x
    bne :+
    lda own_offsets,x
    sta voice_offsets,x
    lda own_bits,x
    ora song_voices
    sta song_voices
  with pulse
    jsr write_pulse
  end_with
    ldy voice_offsets,x
:   pla
    jmp write_envelope
.endproc

; Changes: A, Y.
.proc write_control
    ldy voice_offsets,x
    lda waveform,x
    and gate,x
    sta SID_CONTROL,y
    rts
.endproc
