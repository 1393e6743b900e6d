; Takes checkpoints, and brings the game back to one.

.include "engine.inc"
.include "script.inc"
.include "checkpoint.inc"

.import set_masks

; `due`
DUE_CHECKPOINT = 1
DUE_SAVE       = 2

; `returning`
AFTER_DEFEAT = $40
FROM_SLOT    = $80

.segment "SAVES"

checkpoint: .tag Checkpoint ; its level is 0 until there is one
opening:    .byte 1         ; until the start script has been started
returning:  .byte 0
due:        .byte 0         ; what a script asked for as the player left
last_area:  .res 2          ; the level and area of a Place

; Copies as many bytes as the state has.
; In:  A and Y the low and high byte of where to, pointer from where.   Out: the copy ends at Y from temp.
; Changes: A, X, pointer.
.proc copy_state
    sta temp
    sty temp + 1
    ldy #0
    ldx game + Game::state_size + 1
next:
    cpy game + Game::state_size
    bne :+
    dex
    bmi done
:   lda (pointer),y
    sta (temp),y
    iny
    bne next
    inc pointer + 1
    inc temp + 1
    bne next
done:
    rts
.endproc

; Makes the game as it is the checkpoint.
; In:  pointer to the player's position.   Changes: A, X, Y.
.proc take_checkpoint
    ldy #3
:   lda (pointer),y
    sta checkpoint + Checkpoint::place + Place::x_position,y
    dey
    bpl :-
    copy_word checkpoint + Checkpoint::place, destination
    lda actor_health + PLAYER
    sta checkpoint + Checkpoint::health
    lda actor_holds_low + PLAYER
    sta checkpoint + Checkpoint::weapon
    lda actor_holds_high + PLAYER
    sta checkpoint + Checkpoint::weapon + 1
    lda opening
    sta checkpoint + Checkpoint::opening
    copy_word pointer, game + Game::variables
    lda game + Game::kept_state
    ldy game + Game::kept_state + 1
    jmp copy_state
.endproc

; As the player gets up. If there is a checkpoint, no script outlasts the area or moves the player.
; Changes: A, X.
.proc fall_back
    lda checkpoint + Checkpoint::place + Place::level
    beq done
    lda #AFTER_DEFEAT
    sta returning
    lda #LEAVING_BY_GO - 1
    sta leaving
    ldx #0
    beq test
:   lda coroutine_hook,x
    and #<~(HOOK_LASTS | HOOK_MOVES)
    sta coroutine_hook,x
    jsr next_coroutine
test:
    cpx script_cells_used
    bne :-
done:
    rts
.endproc

; See save.inc.
.proc continue_slot
    jsr start_slot
    ldy #SLOT_LOAD
    jsr visit_medium
    bcs :+
    lda #FROM_SLOT
    sta returning
:   rts
.endproc

; Once an area's scripts have ended, and before the game's first area. It may change `destination`.
; Changes: A, X, Y.
.proc leave_checkpoints
    lsr game + Game::continues
    bcc :+
    lda CIA1_PORT_A
    and #JOY_FIRE
    beq :+
    ldx #0
    jsr continue_slot
:   lda returning
    beq done
    jsr leave_actors ; now, as it writes to the state
    ldx #.sizeof(Place) - 1
:   lda checkpoint + Checkpoint::place,x
    sta destination,x
    dex
    bpl :-
    lda #0
    sta loaded_level ; which holds its actors' places and wounds
    sta due
    sta frozen
    ldx #$ff
    jsr set_masks ; no script is left to fade in
    lda checkpoint + Checkpoint::opening
    sta opening
    beq :+
    lda game + Game::start_script
:   sta game + Game::on_start
    copy_word pointer, game + Game::kept_state
    lda game + Game::variables
    ldy game + Game::variables + 1
    jmp copy_state
done:
    rts
.endproc

; On entering an area, before its actors come to life.
; Changes: A, X, Y.
.proc enter_checkpoints
    lda returning
    beq arrive
    bpl :+
    ldx checkpoint + Checkpoint::health ; 0 if they fell into the area defeated
    dex
    cpx actor_health + PLAYER
    bcs :+
    inx
    stx actor_health + PLAYER
:   ldx #PLAYER
    lda checkpoint + Checkpoint::weapon
    ldy checkpoint + Checkpoint::weapon + 1
    jsr arm_actor
    jmp done

arrive:
    lda area + Area::checkpoint
    beq take
    lda destination + Place::level ; a hazard only starts the same area again
    cmp last_area + Place::level
    bne :+
    lda destination + Place::area
    cmp last_area + Place::area
    beq take
:   lda #DUE_SAVE
    sta due
take:
    lda due
    beq done
    copy_word pointer, #destination + Place::x_position
    jsr take_checkpoint
    lda due
    and #DUE_SAVE
    beq done
    jsr save_checkpoint
done:
    copy_word last_area, destination
    lda #0
    sta returning
    sta opening
    sta due
    rts
.endproc

; Takes a checkpoint once the player has a place to come back to: not in a jump, a hazard or a dialogue.
; In:  A a DUE_ bit, for the next area's entrance if they leave first.   Changes: A, X, Y.
.proc await_checkpoint
    ldx leaving
    beq :+
    ora due
    sta due
    bne wait
:   lda player_down
    ora in_hazard
    ora panel_taken
    bne wait
    lda surface
    and #SURFACE_WATER
    .assert STATE_AIR = 0, error, "tested as zero"
    ora player_state
    bne take
wait:
    jmp script_again
take:
    ldx #MAX_ACTORS - 1
:   jsr update_record
    dex
    bne :-
    .assert player_y = player_x + 2, lderror, "they are copied together"
    copy_word pointer, #player_x
    jmp take_checkpoint
.endproc

.proc command_checkpoint
    lda #DUE_CHECKPOINT
    bne await_checkpoint
.endproc

; Gives whether it is written.
.proc command_save
    lda #DUE_SAVE
    jsr await_checkpoint
    jsr save_checkpoint
    jmp script_give_carry
.endproc
