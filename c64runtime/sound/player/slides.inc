; Slides and vibrato, which move the frequency by the step in a row of the speed table. All leave through end_tick.

  with effects
; In:  Y the row.
choose_effect:
  with effect_choice
    lda effect,x
  end_with
  with instrument_vibrato
  with effect_choice
    bne run_chosen_effect
  end_with
    lda vibrato_wait,x
    beq :+
    dec vibrato_wait,x
    jmp end_tick
:
  without note_steps
    beq vibrate
  end_with
  with note_steps
    lda #Command::vibrato
  end_with
  end_with

; In:  A a Command, Y the row.
run_chosen_effect:
  with note_steps
    jsr measure_step
  end_with
  with rival_effects
    cmp #Command::slide_to_note
  with slides_to_note
    beq slide_to_note
  end_with
  with slides
    bcc slide
  end_with
  end_with
  without rival_effects
  with slides_to_note
    jmp slide_to_note
  end_with
  end_with

  with vibrato
vibrate: ; the phase climbs in twos to the turn, and then from its complement, whose low bit is the other direction
    lda vibrato_phase,x
    bmi :+
    cmp vibrato_turns,y
    bcc :++
    eor #$ff
:   clc
:   adc #2
    sta vibrato_phase,x
    lsr
    bcs slide_down
  end_with

  with moving_pitch
slide_up: ; with the carry clear
    lda frequency_low,x
    adc steps_low,y
    sta frequency_low,x
    lda frequency_high,x
    adc steps_high,y
write_frequency:
    sta frequency_high,x
    ldy voice_offsets,x
    sta SID_FREQUENCY + 1,y
    lda frequency_low,x
    sta SID_FREQUENCY,y
    jmp end_tick

  with slides
slide:
    cmp #Command::slide_down
    bcc slide_up
  end_with
slide_down: ; with the carry set
    lda frequency_low,x
    sbc steps_low,y
    sta frequency_low,x
    lda frequency_high,x
    sbc steps_high,y
    jmp write_frequency
  end_with

  with slides_to_note
; Takes a step towards the voice's note, and stops there.
; In:  Y the row.
.proc slide_to_note
    past = sound_scratch ; how far the frequency is above the note's

  with glides
    lda steps_high,y
    .assert STEP_TIE = $80, error, "told by the sign"
    bmi arrive
    lda frequency_low,x
    sec
    sbc target_low,x
    sta past
    lda frequency_high,x
    sbc target_high,x
    sta past + 1
    lda past
    bcs above
    adc steps_low,y
    lda past + 1
    adc steps_high,y
    bcc slide_up
    bcs arrive
above:
    sbc steps_low,y
    lda past + 1
    sbc steps_high,y
    bcs slide_down
arrive:
  with vibrato
    lda #0
    sta vibrato_phase,x
  end_with
  with note_steps
    lda note,x
    asl
    sta last_pitch,x
  end_with
    lda target_low,x
    sta frequency_low,x
    lda target_high,x
    jmp write_frequency
  end_with
  without glides
    lda note,x
    asl
    jmp set_pitch
  end_with
.endproc
  end_with

  with glides
; Changes: A, Y.
.proc aim_at_note
    lda note,x
    asl
    tay
    lda pitches,y
    sta target_low,x
    lda pitches + 1,y
    sta target_high,x
    rts
.endproc
  end_with

  with note_steps
; If the row's step is a part of a semitone, works that out for the voice's pitch.
; In:  Y the row.   Changes: none but the flags.
.proc measure_step
    step   = sound_scratch
    row    = sound_scratch + 2
    shifts = sound_scratch + 3

    pha
    lda step_shifts,y
    bmi done
    sta shifts
    sty row
    ldy last_pitch,x
    lda pitches + 2,y
    sec
    sbc pitches,y
    sta step
    lda pitches + 3,y
    sbc pitches + 1,y
    ldy shifts
    beq store
:   lsr
    ror step
    dey
    bne :-
store:
    ldy row
    sta steps_high,y
    lda step
    sta steps_low,y
done:
    pla
    rts
.endproc
  end_with
  end_with
