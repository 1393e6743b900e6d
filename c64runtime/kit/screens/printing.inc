; Prints on a screen, as part of screen-frame.s.

.assert <SCREEN = <COLOUR_RAM, error, "a char's colour differs only in the high byte"

section variables
text_end:     .res 1 ; TEXT_PAGE or TEXT_END
frame_colour: .res 1

section code

; See `place`.
.proc go_inline
    jsr pull_text
    jsr read_byte
    tax
    jsr read_byte
    pha
    jsr read_byte
    sta ink
    pla
    tay
    jsr go_to
    jmp (text)
.endproc

; See `say`.
.proc print_inline
    jsr pull_text
    jsr print
    jmp (text)
.endproc

; See `hint`.
.proc print_hint
    place 2, LAST_ROW, YELLOW
    say " Fire "
    lda #LIGHT_GREY
    sta ink
    jsr pull_text
    jsr print
    lda #0
    jsr put
    jsr end_hint
    jmp (text)
.endproc

; Fills the rest of the row with the frame's line.
; Changes: A, X.
.proc end_hint
    lda frame_colour
    sta ink
    lda #Glyph::bottom_line
    ldx #LAST_COLUMN
    jmp fill
.endproc

; Takes the caller's return address for `text`.
; Changes: A, X, Y.
.proc pull_text
    pla
    tax
    pla
    tay
    pla
    sta text
    pla
    sta text + 1
    tya
    pha
    txa
    pha
    falls_into read_byte ; which steps past the JSR
.endproc

; Out: A the byte at `text`, which moves on.   Changes: Y.
.proc read_byte
    ldy #0
    lda (text),y
    inc text
    bne :+
    inc text + 1
:   rts
.endproc

next_row:
    ldx #LAST_COLUMN
    jsr pad
    ldx left
    ldy row
    iny
; In:  X a column, Y a row.   Changes: A, Y.
.proc go_to
    stx left
    stx column
    sty row
    lda #>SCREEN
    sta at + 1
    txa
next:
    dey
    bmi done
    clc
    adc #COLUMNS
    bcc next
    inc at + 1
    bcs next
done:
    sta at
    rts
.endproc

; Prints up to the end of a page. Each row but the last is blanked to the frame.
; In and out: text.   Out: text_end.   Changes: A, X, Y, pointer.
.proc print
    lda #0
    sta text_end
:   jsr read_byte
    jsr unpack
    lda text_end
    beq :-
    rts
.endproc

; In:  A a code.
.proc unpack
    cmp #TEXT_NUMBER
    bcc put
    jeq page_detail
    cmp #TEXT_ROW
    beq next_row
    .assert FIRST_PAIR = $80, error, "shifted into the carry"
    tay
    asl
    bcs pair
    sty text_end
    rts
pair:
    tay
    copy_word pointer, game + Game::text_pairs
    lda (pointer),y
    tax
    iny
    lda (pointer),y
    pha
    txa
    jsr unpack
    pla
    jmp unpack
.endproc

; Prints a char in `ink`. It keeps the registers.
; In:  A.
.proc put
    sty kept_y
    ldy #0
    sta (at),y
    pha
    lda at + 1
    pha
    eor #>(SCREEN ^ COLOUR_RAM)
    sta at + 1
    lda ink
    sta (at),y
    pla
    sta at + 1
    pla
    inc column
    inc at
    bne :+
    inc at + 1
kept_y = * + 1
:   ldy #0
    rts
.endproc

pad:
    lda #0
; Prints a char up to a column; `pad` prints blanks.
; In:  A the char, X that column.
.proc fill
    cpx column
    beq done
    bcc done
    jsr put
    jmp fill
done:
    rts
.endproc

; In:  A.
print_byte:
    sta number
    lda #0
    sta number + 1
; Prints a word.
; In:  number; X the column where it must end, or 0.   Changes: A, X, Y.
.proc print_value
    lda #0
    sta number + 2
digit:
    lda #10
    jsr divide
    pha
    txa
    beq :+
    dex
:   lda number
    ora number + 1
    beq first
    jsr digit
first:
    jsr pad
    pla
    ora #'0' - FONT_FIRST
    bne put
.endproc

; In:  number, A below 128.   Out: number the quotient, A what remains.   Changes: Y.
.proc divide
    divisor = number + 3

    sta divisor
    lda #0
    ldy #24
next:
    asl number
    rol number + 1
    rol number + 2
    rol
    cmp divisor
    bcc :+
    sbc divisor
    inc number
:   dey
    bne next
    rts
.endproc

; Clears the screen, and draws its frame with a rule below the title.
; In:  A their colour.   Changes: A, X, Y.
.proc draw_frames
    sta frame_colour
    sta ink
    ldx #0
    ldy #0
    jsr go_to
    ldx #LAST_COLUMN
    ldy #LAST_ROW
    jsr draw_box
    ldy #BODY_ROW - 1
    falls_into draw_rule
.endproc

; In:  Y its row.   Changes: A, X, Y.
.proc draw_rule
    ldx #0
    jsr go_to
    lda frame_colour
    sta ink
    lda #Glyph::left_joint
    jsr put
    ldx #LAST_COLUMN
    lda #Glyph::line
    jsr fill
    lda #Glyph::right_joint
    jmp put
.endproc

; Draws an empty box in `ink`, from where `go_to` has gone.
; In:  X its last column, Y its last row.   Changes: A, X, Y.
.proc draw_box
    stx right
    sty bottom
    lda #Glyph::top_left
next:
    jsr put
    tay
    iny
    tya
right = * + 1
    ldx #0
    jsr fill
    iny
    tya
    jsr put
    ldx left
    ldy row
    iny
    jsr go_to
    lda #Glyph::left_side
    ldy row
bottom = * + 1
    cpy #0
    bcc next
    bne done
    lda #Glyph::bottom_left
    bne next
done:
    rts
.endproc
