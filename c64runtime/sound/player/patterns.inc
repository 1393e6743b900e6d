; Reads patterns, whose rows sound.def describes, and order lists, which are as GoatTracker has them.

RESTART_ATTACK_DECAY = $0f
ORDER_REPEAT         = $d0
ORDER_TRANSPOSE      = $e0
ORDER_NO_TRANSPOSE   = $f0
ORDER_END            = $ff

rest:
    dec rests,x
    rts

; Reads the next row, and ends the note before it if it has one.
.proc read_row
    lda rests,x
    bne rest
    lda pattern_low,x
    sta source
    lda pattern_high,x
    sta source + 1
    ldy pattern_left,x
    lda (source),y
    bmi read_note
    cmp #ROW_COMMAND
    bcs :+
    sta instrument,x
    dey
    lda (source),y
    bmi read_note
:
  with commands
    cmp #ROW_RESTS
    bcc read_command
  end_with
    and #ROW_NOTE - ROW_RESTS - 1
    sta rests,x
end_row:
    dey
    tya
    sta pattern_left,x
    rts

  with keys
read_key:
    sta gate,x
    jsr end_row
    jmp write_control
  end_with

  with commands
read_command:
    cmp #ROW_LONE_COMMAND
    and #$0f
    sta command,x
    beq :+
    dey
    lda (source),y
    sta argument,x
:   bcs end_row
    dey
    lda (source),y
  end_with

read_note:
  with keys
    cmp #ROW_KEY_OFF
    bcs read_key
  end_with
  with transposes
  without keys
    clc
  end_with
    adc transpose,x
  end_with
    sta next_note,x
    dey
    tya
    sta pattern_left,x
  with row_slides_to_note
    lda command,x
    cmp #Command::slide_to_note
    beq done
  end_with
  with soft_restarts
    ldy instrument,x
    lda instrument_restarts,y ; negative for legato, 0 for a hard restart
    bne soft_restart
  end_with
    ldy voice_offsets,x
    lda #0
    sta SID_SUSTAIN_RELEASE,y
    lda #RESTART_ATTACK_DECAY
    sta SID_ATTACK_DECAY,y
close_gate:
    lda #GATE_CLOSED
    sta gate,x
    and waveform,x
    sta SID_CONTROL,y
done:
    rts

  with soft_restarts
soft_restart:
    bmi done
    ldy voice_offsets,x
    bpl close_gate
  end_with
.endproc

; Changes: A, Y.
.proc next_pattern
  with repeats
    lda repeats,x
    beq :+
    ldy pattern,x
    dec repeats,x
    bpl begin
:
  end_with
    ldy order_list,x
    lda orders_low,y
    sta source
    lda orders_high,y
    sta source + 1
next_entry:
    ldy order_at,x
    inc order_at,x
    lda (source),y
    cmp #ORDER_REPEAT
    bcs other_entry
  with repeats
    sta pattern,x
  end_with
    tay
begin:
    lda patterns_low,y
    sta pattern_low,x
    lda patterns_high,y
    sta pattern_high,x
    lda pattern_sizes,y
    sta pattern_left,x
    rts

other_entry:
  with repeats
    cmp #ORDER_TRANSPOSE
    bcs :+
    and #$0f
    sta repeats,x
    bpl next_entry
:
  end_with
  with transposes
    cmp #ORDER_END
    beq :+
    sbc #ORDER_NO_TRANSPOSE - 1
    sta transpose,x
    jmp next_entry
:
  end_with
    iny
    lda (source),y
    sta order_at,x
    jmp next_entry
.endproc
