; Loads the engine and the game behind the loading picture, fades that out, and goes on to the title menu or the game.

.include "front.inc"

.segment "FRONT_RECORD"
    .assert * = front, lderror, "engine.cfg"
    .tag Front ; the build fills it in

.segment "FRONT"

; The opening jumps here. It never returns.
.proc load_game
    copy_word load_to, #ENGINE_START
    lda front + Front::engine_file
    jsr loader_load
    jsr prepare_game
    lda picture_shown
    beq :+
    jsr read_slots_early
    jsr load_first_area
    jsr hold_picture
    jsr fade_out
:   jsr measure_beam
    lda front + Front::has_menu
    jne run_menu
    jmp begin_game
.endproc

; All of it but its tileset, which goes where this code is. A game of several sides waits, as asking for one needs the
; screen; and so does an area that needs the picture's memory.
.proc load_first_area
    lda game + Game::start_sides
    cmp #OPCODE_RTS
    bne later
    lda front + Front::preloads
    bne :+
later:
    rts
:   lda game + Game::start + Place::level
    sta destination + Place::level
    lda game + Game::start + Place::area
    sta destination + Place::area
    jsr load_level
    jsr read_area
    ldy #Area::needs
    jsr find_in_level
    jmp need_resources
.endproc

; Fire cuts it short.
.proc hold_picture
    lda front + Front::hold
    beq done
    dec front + Front::hold
    ldx #1
    jsr await_frames
    lda CIA1_PORT_A
    and #JOY_FIRE
    bne hold_picture
done:
    rts
.endproc

; Fades the loading picture, and turns the screen off.
; Changes: A, X, Y, pointer, temp.
.proc fade_out
    copy_word pointer, #SCREEN
    copy_word temp, #COLOUR_RAM
    lda VIC_BACKGROUND
    ldx #1
    jsr paint_picture
    dec steps_left
    bne fade_out
    lda #0
    sta VIC_CONTROL_Y
    ldx #2
    jmp await_frames

steps_left: .byte BLACKNESS
.endproc
