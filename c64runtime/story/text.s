; Unpacks text into the panel. story.def describes the format.

.include "engine.inc"
.include "script.inc"
.include "story.inc"

.segment "STORY_VARIABLES"
text_place:   .res 2 ; an offset, as the script's resource may move between pages
numbers_left: .res 1
text_ending:  .res 1 ; TEXT_PAGE or TEXT_END

.segment "STORY"

; Reads a text's first byte.
; In:  A and Y its offset in the script's resource.
.proc start_text
    sta text_place
    sty text_place + 1
    falls_into read_text
.endproc

; Out: A and Z the text's next byte, `pointer` its address, Y 0.
.proc read_text
    ldy script_file
    lda resource_low,y
    clc
    adc text_place
    sta pointer
    lda resource_high,y
    adc text_place + 1
    sta pointer + 1
    lda #1
    jsr skip_text
    ldy #0
    lda (pointer),y
    rts
.endproc

; In:  A bytes.   Changes: A.
.proc skip_text
    clc
    adc text_place
    sta text_place
    bcc :+
    inc text_place + 1
:   rts
.endproc

; Prints the text's next page.
; In:  panel_cursor, panel_colour.   Out: text_ending.   Changes: A, X, Y, pointer, temp.
.proc print_page
    lda #0
    sta text_ending
:   jsr read_text
    jsr unpack
    lda text_ending
    beq :-
    rts
.endproc

; In:  A a code.
.proc unpack
    .assert FIRST_PAIR = $80, error, "tested as the sign"
    cmp #TEXT_NUMBER
    bcc print
    beq print_number
    tay
    bmi pair
    cmp #TEXT_ROW
    beq next_row
    sta text_ending
    rts
next_row:
    lda #SECOND_ROW + 1
    sta panel_cursor
    rts
pair:
    asl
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

; Prints the next of the text's numbers, from the script's stack.
.proc print_number
    dec numbers_left
    lda script_top
    sbc numbers_left ; the carry is set
    tax
    ldy script_stack_low,x
    lda script_stack_high,x
    bpl positive
    tya
    eor #$ff
    adc #0 ; and still
    tay
    lda script_stack_high,x
    eor #$ff
    adc #0
    pha
    lda #'-' - FONT_FIRST
    jsr print_char
    pla
positive:
    sty temp
    sta temp + 1
digits:
    lda #0
    ldx #16
divide:
    asl temp
    rol temp + 1
    rol
    cmp #10
    bcc :+
    sbc #10
    inc temp
:   dex
    bne divide
    pha
    lda temp
    ora temp + 1
    beq :+
    jsr digits
:   pla
    ora #'0' - FONT_FIRST
    falls_into print
.endproc

print:
    jmp print_char
