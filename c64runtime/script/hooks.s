; Starts and ends scripts as the game goes on. object-hooks.s has the objects' hooks.

.include "engine.inc"
.include "script.inc"

RUNNING = 1 ; in actor_script
LAST_TURNS = ACTING_SLOTS ; enough to start every script that is owed

.segment "STORY_VARIABLES"
actor_script: .res ACTING_SLOTS ; 0, RUNNING, or the offset in its Type of a script that waits for room
owed:         .res 1            ; not 0 if one may be waiting
frozen:       .res 1            ; JOY_ bits
leaving:      .res 1
turns_left:   .res 1
hook:         .res 1
kept_actor:   .res 1
wanted:       .res 1
next_placed:  .res 2 ; commands look through the placed actors too

.segment "STORY"

; Once a tick.
; Changes: A, X, Y.
.proc tick_scripts
    lda script_cells_used
    ora owed
    ora joystick_ignored
    ora game + Game::on_tick
    beq done
    lda frozen
    ora door_waiting
    sta joystick_ignored
    lda #0
    sta joystick_forced
    ldy #Game::on_tick
    lda #HOOK_TICK
    jsr start_for_game
    jsr pay_debts
    copy_word next_placed, placed
    jsr run_coroutines
    copy_word placed, next_placed
    lda door_waiting
    jne tick_door
done:
    rts
.endproc

; In:  Y the offset of a Far in the Game, A a HOOK_.
.proc start_for_game
    ldx game,y
    beq tick_scripts::done
    ldx #>game
    stx pointer + 1
    .assert <game = 0, error, "that is the subject too"
    ldx #0
    stx pointer
    stx script_subject
    stx script_subject + 1
    falls_into start_once
.endproc

; As add_coroutine, unless the Far is of nothing, or a script runs already for this kind of hook and this subject.
; Out: carry clear if it should have started, and there was no room.
.proc start_once
    sta hook
    lda (pointer),y
    sec
    beq done
    lda hook
    and #HOOK_KIND
    beq add
    jsr find_coroutine
    bcs done
add:
    lda hook
    jmp add_coroutine
done:
    rts
.endproc

; In:  A a HOOK_KIND, script_subject.   Out: carry set and X the coroutine, if there is one.   Changes: A, X.
.proc find_coroutine
    sta kind
    ldx #0
    beq test
look:
    lda coroutine_hook,x
    and #HOOK_CUT | HOOK_KIND
kind = * + 1
    cmp #0
    bne next
    lda coroutine_subject_low,x
    cmp script_subject
    bne next
    lda coroutine_subject_high,x
    cmp script_subject + 1
    beq done
next:
    jsr next_coroutine
test:
    cpx script_cells_used
    bne look
    clc
done:
    rts
.endproc

; In and out: X a coroutine.   Changes: A.
.proc next_coroutine
    txa
    clc
    adc coroutine_size,x
    tax
    rts
.endproc

; Once an area's resources are loaded, and before its actors come to life. There is always room for these.
; Changes: A, X, Y.
.proc enter_scripts
    ldy #Game::on_start
    lda #HOOK_START
    jsr start_for_game
    lda #0
    sta game + Game::on_start
    sta script_subject
    sta script_subject + 1
    copy_word pointer, #area
    ldy #Area::on_enter
    lda #HOOK_EVENT
    beq start_once
.endproc

; Gives the area's scripts a last turn, so that none is lost before it has begun, and ends them. One that wants to move
; the player sets `destination` in that turn.
; Changes: A, X, Y.
.proc leave_scripts
    lda #LAST_TURNS
    sta turns_left
    inc leaving
turn:
    jsr pay_debts
    jsr run_coroutines
    ldx #0
    beq test
look:
    lda coroutine_hook,x
    and #HOOK_LASTS | HOOK_MOVES
    bne keep
    jsr cut
    jsr remove_coroutine
    jmp test
keep:
    jsr next_coroutine
test:
    cpx script_cells_used
    bne look
    lda owed
    beq left
    dec turns_left
    bne turn
left:
    lda #0
    sta leaving
    sta script_errand
    sta door_waiting
    with_saves leave_checkpoints
    rts
.endproc

; In:  X a coroutine.   Changes: A.
.proc cut
    lda #0
    sta coroutine_sleep,x
    lda coroutine_hook,x
    ora #HOOK_CUT
    sta coroutine_hook,x
    rts
.endproc

; A script that is cut short cannot release the player, so this does.
; In:  X a coroutine.   Changes: A.
.proc script_ended
    lda coroutine_hook,x
    eor #HOOK_CUT | HOOK_FROZE
    and #HOOK_CUT | HOOK_FROZE
    bne :+
    sta frozen
:   rts
.endproc

; Ends the script that runs while an actor lives, or forgets the one that waits for room.
; In:  X actor.   Changes: A.
.proc end_own_script
    lda actor_script,x
    beq done
    lda #0
    sta actor_script,x
    jsr make_subject
    lda #HOOK_LIVE & HOOK_KIND
    jsr find_coroutine
    bcc :+
    jsr cut
:   ldx kept_actor
done:
    rts
.endproc

; In:  X actor.   Out: script_subject its id, and kept_actor.   Changes: A.
.proc make_subject
    stx kept_actor
    lda actor_id_low,x
    sta script_subject
    lda actor_id_high,x
    sta script_subject + 1
    rts
.endproc

; Starts one of an actor's scripts, if it has that. With no room, a talker or a pickup is refused, and any other
; actor's script starts as soon as it can. A defeated actor stays until then.
; In:  X actor, Y the offset of the script's Far in its Type.   Out: carry clear if there was no room.
; Changes: A, Y, pointer, far.
.proc start_own_script
    sty wanted
    lda actor_type_low,x
    sta pointer
    lda actor_type_high,x
    sta pointer + 1
    lda actor_flags,x
    and #TYPE_TALKS | TYPE_PICKUP
    beq lasting
    lda #HOOK_ACTOR
start:
    pha
    jsr make_subject
    pla
    jsr start_once
    ldx kept_actor
    rts

lasting:
    jsr end_own_script
    lda #HOOK_LIVE
    cpy #Type::script
    beq :+
    lda #HOOK_EVENT
:   jsr start
    lda #RUNNING
    bcs note
    lda wanted
    sta owed
    eor #Type::on_defeat
    bne :+
    inc actor_count,x
    lda #ORDER_CHASE
    sta actor_order,x
:   lda wanted
note:
    sta actor_script,x
done:
    rts
.endproc

; Tries again to start the actors' scripts that found no room.
; Changes: A, X, Y, pointer, far.
.proc pay_debts
    lda owed
    beq start_own_script::done
    lda #0
    sta owed
    ldx #ACTING_SLOTS - 1
next:
    ldy actor_script,x
    cpy #RUNNING + 1
    bcc :+
    jsr start_own_script
:   dex
    bne next
    rts
.endproc

; At the start of the player's frame, if there is a script_errand.
; Changes: A, X, Y.
.proc run_errand
    lda #0
    ldx script_errand
    sta script_errand
    cpx #ERRAND_GO
    jeq return_to_entry
    jmp pass_door
.endproc
