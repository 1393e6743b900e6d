; Types a script's text, page by page. That is how many numbers it shows, its title, and its pages, each packed as
; story.def says. An empty row follows each of a page's.

TYPING_SPEED = 2 ; chars a frame, not counting spaces

section variables
numbers:    .res 1
next_page:  .res 2
text_ink:   .res 1
typed:      .res 1 ; in this frame

section code

; Prints the title in `ink`, where `go_to` has gone.
.proc print_title
    ldy script_file
    lda resource_low,y
    clc
    adc script_arguments
    sta text
    lda resource_high,y
    adc script_arguments + 1
    sta text + 1
    ldy #0
    lda (text),y
    sta numbers
    offset_word text, text, 1
    jsr print
    copy_word next_page, text
    rts
.endproc

; A page is printed in black, and typed by colouring it. Fire shows the rest at once.
; In:  A its colour.   Out: Z if it is the last.
.proc type_page
    sta text_ink
    jsr clear_page
    place 1, BODY_ROW + 1, BLACK
    copy_word text, next_page
    jsr print
    copy_word next_page, text
    lda text_end
    pha
    lda #TYPING_SPEED
    sta typed
    lda text_ink
    sta ink
    ldy #BODY_ROW + 1
next_row:
    ldx #1
    jsr go_to
next:
    ldy #0
    lda (at),y
    jsr put
    tax
    beq :+
    lda typed
    beq :+
    dec typed
    bne :+
    jsr read_text_keys
    bne :+
    lda #TYPING_SPEED
    sta typed
:   lda column
    cmp #LAST_COLUMN
    bcc next
    ldy row
    iny
    cpy #LAST_ROW
    bcc next_row
    pla
    cmp #TEXT_END
    rts
.endproc

; Blanks the body and the hint.
; Changes: A, X, Y, text.
.proc clear_page
    ldy #BODY_ROW
:   ldx #1
    jsr go_to
    ldx #LAST_COLUMN
    jsr pad
    ldy row
    iny
    cpy #LAST_ROW
    bcc :-
    place 1, LAST_ROW, BLACK
    jmp end_hint
.endproc

; Changes: A, X, Y.
.proc await_fire
    jsr read_text_keys
    beq await_fire
    jmp confirm
.endproc

; Prints the next of the text's numbers, from the script's stack.
.proc print_number
    dec numbers
    lda script_top
    sec
    sbc numbers
    tax
    lda script_stack_low,x
    sta number
    lda script_stack_high,x
    sta number + 1
    bpl positive
    lda #0
    sec
    sbc number
    sta number
    lda #0
    sbc number + 1
    sta number + 1
    lda #'-' - FONT_FIRST
    jsr put
positive:
    ldx #0
    jmp print_value
.endproc
