; The end of a voice's tick: it reads a row, takes the next pattern, or makes a step of the pulse table.
;
; If a song's widths and speeds are all multiples of 16, a width is one byte with its halves swapped, for both registers.

end_tick:
    lda tick,x
  with gate_timers
    cmp gate_timer,x
  end_with
  without gate_timers
    cmp common_gate_timer
  end_with
    beq read_row
    tay
    beq end_row_start

run_pulse:
  with pulse
    ldy pulse_row,x
    beq pulse_done
  with pulse_sweeps
    lda pulse_time,x
    bne sweep_pulse
    lda pulse_lefts,y
    bpl start_sweep
  end_with
  with fine_pulse
  without pulse_sweeps
    lda pulse_lefts,y
  end_with
    sta width_high,x
  end_with
    lda pulse_rights,y
    sta width_low,x
next_pulse_row:
    lda pulse_nexts,y
    sta pulse_row,x
  with pulse_sweeps
    jmp write_pulse

start_sweep:
    sta pulse_time,x
sweep_pulse:
    lda pulse_rights,y
    clc
  with fine_pulse
    bpl :+
    dec width_high,x
:   adc width_low,x
    bcc :+
    inc width_high,x
:
  end_with
  without fine_pulse
    adc width_low,x
    adc #0
  end_with
    sta width_low,x
    dec pulse_time,x
    beq next_pulse_row
  end_with

write_pulse:
    ldy voice_offsets,x
    lda width_low,x
    sta SID_PULSE,y
  with fine_pulse
    lda width_high,x
  end_with
    sta SID_PULSE + 1,y
  end_with
pulse_done:
    rts

end_row_start:
    lda pattern_left,x
    ora rests,x
    bne run_pulse
    jmp next_pattern
