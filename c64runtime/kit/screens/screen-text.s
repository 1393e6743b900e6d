; A terminal, which shows a script's text.

.include "screens.inc"

byte_settings terminal_colour, terminal_ink

page_header run, , , print_number

.proc run
    lda #terminal_colour
    jsr draw_frames
    place 1, 1, terminal_ink
    say "> "
    lda #WHITE
    sta ink
    jsr print_title
more:
    lda #terminal_ink
    jsr type_page
    beq last
    hint "More"
    jsr await_fire
    jmp more
last:
    hint "Close"
    jsr await_fire
    jmp close_screen
.endproc

; Out: Z unless fire has been pressed.
.proc read_text_keys
    jsr read_keys
    and #JOY_FIRE
    rts
.endproc

.include "text.inc"
