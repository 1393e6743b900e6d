; The command that speaks, and what choice.s shares with it. One coroutine has the panel at a time, and keeps it for as
; long as it speaks without a pause.

.include "engine.inc"
.include "script.inc"
.include "story.inc"

TYPING_SPEED = 2 ; chars a tick, not counting spaces
MORE_BELOW   = SECOND_ROW + PANEL_COLUMNS - 1

.segment "STORY_VARIABLES"
turn:        .res 1 ; shifted right in each tick, so that it lapses if the speaker's coroutine is ended
held:        .res 1 ; JOY_ bits
typed:       .res 1 ; a place in the panel

.segment "STORY"

; Waits for the panel, and reads the joystick.
; Out: carry clear in a command's first tick with the panel; otherwise A the JOY_ bits just pressed.   Changes: X.
.proc take_turn
    lda script_progress
    bne own
    lda turn
    jne script_again
    sta held ; what is held already is not pressed
    jsr open_dialogue
own:
    lda #2
    sta turn
::port_in_dialogue := *
    ldx CIA1_PORT_A
    txa
    eor #$ff
    and held
    stx held
    lsr script_progress
    inc script_progress
    rts
.endproc

; The arguments are the speaker and the line. A page is printed in black, and typed by colouring it.
.proc command_say
    jsr take_turn
    php
    pha
    lda script_arguments
    ldy script_arguments + 1
    jsr find_actor
    bcc :+
    inx
    stx speaker
:   pla
    plp
    bcs reading
    jsr start_line
    jsr read_text
    sta numbers_left
next_page:
    jsr clear_panel
    ldx #1
    stx typed
    stx panel_cursor
    dex
    stx panel_colour
    jsr print_page
    lda #0
reading:
    ldx typed
    ldy #TYPING_SPEED
    and #JOY_FIRE
    beq type
    ldy #MORE_BELOW
    cpx #MORE_BELOW
    bcc type
    lda text_ending
    cmp #TEXT_END
    bne next_page
end_turn:
    lda #0
    sta turn
    rts

type:
    cpx #MORE_BELOW
    bcs whole
    lda #SPEECH_COLOUR
    sta PANEL_COLOURS,x
    inx
    stx typed
    lda PANEL_CHARS - 1,x
    beq type
    dey
    bne type
    beq again
whole:
    jsr print_more_below
    falls_into again
.endproc

again:
    jmp script_again

; Starts the text, and shows the portrait that it names, or else that of the speaker's type.
.proc start_line
    lda script_arguments + 2
    ldy script_arguments + 3
    jsr start_text
    beq own
    lda #.sizeof(Far) - 1
    jsr skip_text
    jmp show_portrait
own:
    ldx speaker
    beq :+
    lda actor_type_low - 1,x
    sta pointer
    lda actor_type_high - 1,x
    sta pointer + 1
    ldy #Type::portrait
:   jmp show_portrait
.endproc

print_more_below:
    ldx #MORE_BELOW
    lda #SIGN_BELOW
; In:  A a char, X its place.
print_sign:
    ldy #SIGN_COLOUR
    stx panel_cursor
    sty panel_colour
    jmp print_char
