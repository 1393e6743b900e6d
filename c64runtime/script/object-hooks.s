; The scripts of objects. A door's runs first, while the player waits, and they pass if it leaves the door unlocked.

.include "engine.inc"
.include "script.inc"

.segment "STORY_VARIABLES"
door_waiting: .res 1 ; JOY_ bits to ignore
door:         .res 1 ; an object's index
door_link:    .res 2

.segment "STORY"

; Starts the script of `object`, unless that has had its one run.
; Out: carry clear if there was no room.   Changes: A, Y, temp, pointer, far.
.proc use_object
    jsr is_spent
    sec
    bne done
    txa
    pha
    jsr make_subject
    copy_word pointer, object
    ldy #Object::script
    lda #HOOK_OBJECT
    jsr start_once
    pla
    tax
    bcc done
    jsr find_used
    beq :+
    ora (state_byte),y
    sta (state_byte),y
:   sec
done:
    rts
.endproc

; Out: Z unless the object's script runs only once, and has.
.proc is_spent
    jsr find_used
    beq :+
    and (state_byte),y
:   rts
.endproc

; Out: as find_bit, for the bit that says that the object's script has had its one run; or A and Z, 0 if it has none.
.proc find_used
    ldy #Object::flags
    lda (object),y
    and #OBJECT_ONCE
    bne :+
    rts
:   jsr make_subject
    lda script_subject
    ldy script_subject + 1
    clc
    adc #1
    bcc :+
    iny
:   jmp find_bit
.endproc

; Out: script_subject, the object's state.   Changes: A, Y.
.proc make_subject
    ldy #Object::state
    lda (object),y
    sta script_subject
    iny
    lda (object),y
    sta script_subject + 1
    rts
.endproc

; The player is about to take `link`, through a door that has a script. One that works by touch is worked again only
; once they have left it.
; In:  object, X its index.   Out: carry set if they may not pass now.   Changes: A, Y.
.proc try_door
    lda door_waiting
    bne wait
    jsr is_spent
    bne plain
    lda link_kind
    cmp #LINK_DOOR
    beq work
    lda touched,x
    beq work
plain:
    jmp is_shut
work:
    jsr use_object
    bcc wait
    stx door
    copy_word door_link, link
    lda #$ff
    sta touched,x
    sta door_waiting
    sta joystick_ignored
wait:
    lda #0
    sta jump_pressed
    sec
    rts
.endproc

; Once a tick, while the player waits at a door.
; Changes: A, X.
.proc tick_door
    ldx door
    jsr choose_object
    jsr make_subject
    lda #HOOK_OBJECT
    jsr find_coroutine
    bcs :+
    lda #ERRAND_DOOR
    sta script_errand
:   rts
.endproc

; In:  A 0.   Changes: A, X, Y.
.proc pass_door
    sta door_waiting
    copy_word link, door_link
    ldx door
    jsr choose_object
    jsr is_shut
    jcc follow_link
    rts
.endproc
