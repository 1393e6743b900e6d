; The player's record, for the pages that show it. Each routine changes A, X, Y and `number`.

word_settings first_visit, area_count

; As minutes and seconds.
.proc print_time
    ldx #2
:   lda ticks_played,x
    sta number,x
    dex
    bpl :-
    lda #PAL_TICKS
    ldx line_cycles
    cpx #PAL_LINE_CYCLES + 1
    bcc :+
    lda #NTSC_TICKS
:   jsr divide
    lda #60
    jsr divide
    pha
    ldx #0
    jsr print_value
    say ":"
    pla
    cmp #10
    bcs :+
    pha
    say "0"
    pla
:   ldx #0
    jmp print_byte
.endproc

  with visits
; How many areas have been visited, and how many there are.
.proc print_visits
    bit_number = pointer
    count      = type

    copy_word bit_number, #first_visit
    copy_word count, #0
next:
    lda bit_number
    ldy bit_number + 1
    jsr is_set
    beq :+
    inc count
    bne :+
    inc count + 1
:   inc bit_number
    bne :+
    inc bit_number + 1
:   lda bit_number
    cmp #<(first_visit + area_count)
    lda bit_number + 1
    sbc #>(first_visit + area_count)
    bcc next
    copy_word number, count
    ldx #0
    jsr print_value
    say "/"
    copy_word number, #area_count
    ldx #0
    jmp print_value
.endproc
  end_with
