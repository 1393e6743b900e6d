; The game's loop: what happens in each frame, and in each tick.

.include "engine.inc"
.include "story.inc"

.code

; Makes one frame after another, for ever.
.proc play
    jsr await_queue
::port_in_play := * ; recordings replace each read of the port in a turn; see editor/lab/tape.c
    lda CIA1_PORT_A
    eor #$ff
::joystick_allowed = * + 1 ; by dialogue
    and #$ff
    jsr step_player
    jsr play_objects
    jsr show_world
    jmp play
.endproc

; Ends a frame. Every second one ends a tick too: the actors act, and are drawn for both frames.
; Changes: A, X, Y.
.proc show_world
    jsr play_char_animations
    jsr move_camera
    jsr queue_camera
    lda frames_queued
    lsr
    jcs note_halfway
    jsr show_player
    with_scripts tick_scripts
    with_actors tick_actors
    jsr await_lists
    jsr draw_actors
    jsr sort_sprites
    jmp plan_sprites
.endproc
