; A step of the wave table. One that leaves the pitch alone lets a slide or vibrato run.

WAVE_COMMAND = $f0

run_wave:
    ldy wave_row,x
    bne wave_step
run_effect:
  with row_effects
    ldy speed_row,x
  end_with
  without row_effects
  with instrument_vibrato
    ldy instrument,x
    lda instrument_vibratos,y
    tay
  end_with
  without instrument_vibrato
    ldy #0
  end_with
  end_with
    beq end_tick
  with effects
    jmp choose_effect
  end_with

to_start_row:
    jmp start_row

  with wave_commands
to_wave_command:
    jmp wave_command
  end_with

  with wave_waits
wave_wait:
    cmp wave_waited,x
    beq :+
    inc wave_waited,x
    bne leave_pitch
:   lda #0
    sta wave_waited,x
    beq wave_note
  end_with

absolute_note: ; or C-0, which keeps the pitch
    asl
    bne set_pitch
    jsr write_control
leave_pitch: ; effects rest in a row's first tick
    lda tick,x
    bne run_effect
    beq end_tick

wave_step:
    lda wave_lefts,y
  with wave_commands
    cmp #WAVE_COMMAND
    bcs to_wave_command
  end_with
  with wave_holds
    cmp #WAVE_FORM
  with wave_waits
    bcc wave_wait
  end_with
  without wave_waits
    bcc wave_note
  end_with
  end_with
  with raised_waves
    sbc #WAVE_FORM
  end_with
    sta waveform,x
wave_note:
    lda wave_nexts,y
    sta wave_row,x
    lda wave_rights,y
    bmi absolute_note
    clc
    adc note,x
    asl

; In:  A an index of pitches.
set_pitch:
    tay
  with note_steps
    sta last_pitch,x
  end_with
  with vibrato
    lda #0
    sta vibrato_phase,x
  end_with
    lda pitches,y
    sta frequency_low,x
    lda pitches + 1,y
  with effects
    sta frequency_high,x
  end_with
    ldy voice_offsets,x
    sta SID_FREQUENCY + 1,y
    lda frequency_low,x
    sta SID_FREQUENCY,y
    lda waveform,x
    and gate,x
    sta SID_CONTROL,y
