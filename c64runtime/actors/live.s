; Actors that act: making them, calling their behaviours, and freeing their slots.

.include "engine.inc"

OWN_BYTES = 8

.segment "MORE_ZEROPAGE": zeropage
cursor: .res 2 ; for behaviours

.segment "ACTOR_VARIABLES"
actor_half_width:   .res ACTING_SLOTS ; these six are as in its Type
actor_above:        .res ACTING_SLOTS
actor_below:        .res ACTING_SLOTS
actor_pace:         .res ACTING_SLOTS
actor_damage:       .res ACTING_SLOTS
actor_sight:        .res ACTING_SLOTS ; with WEAPON_AIMED
actor_health:       .res ACTING_SLOTS ; 0 if it cannot be hurt
actor_id_low:       .res ACTING_SLOTS
actor_id_high:      .res ACTING_SLOTS
actor_holds_low:    .res ACTING_SLOTS ; its Weapon; a pickup's amount; what it drops, once it is defeated
actor_holds_high:   .res ACTING_SLOTS
actor_record_low:   .res ACTING_SLOTS ; the address of its Actor; the high byte is 0 if it has none
actor_record_high:  .res ACTING_SLOTS
actor_order:        .res ACTING_SLOTS ; an ORDER_, or 0. The camera's leaving does not put away an actor that has one.
actor_order_column: .res ACTING_SLOTS
actor_order_row:    .res ACTING_SLOTS
actor_cooldown:     .res ACTING_SLOTS ; ticks until it may attack
actor_pause:        .res ACTING_SLOTS ; ticks left of its attack
actor_gait:         .res ACTING_SLOTS ; its animation and facing before that
actor_mode:         .res ACTING_SLOTS ; for its behaviour; 0 at first
actor_own:          .res ACTING_SLOTS * OWN_BYTES ; for its behaviour

last_target: .res 1 ; no slot after this has had an actor that is not minor
boss_actor:  .res 1 ; or 0
last_id:     .res 2
ticks:       .res 1
second_left: .res 1
seconds:     .res 2

.segment "ACTORS"

; On entering an area, once the player and the camera are there.
; Changes: A, X, Y.
.proc start_actors
    copy_word actor_drawer, #draw_actor
    ldx #PLAYER
    stx last_target
    stx boss_actor
    lda actor_id_low + PLAYER
    bne :+
    jsr find_own_type
    jsr equip_actor
    jsr fill_health
    inc actor_id_low + PLAYER
    .assert PLAYER_ID = 1, error, "it was 0"
::load_first_weapon := * ; a set-up replaces these two
    lda game + Game::weapon
    ldy game + Game::weapon + 1
    jsr arm_actor
:   with_saves enter_checkpoints
    inc status_changed
    copy_word pointer, #area
    ldy #Area::spawner
    jsr find_far
    sta actor_code_high + PLAYER
    lda far
    sta actor_code_low + PLAYER
    jmp start_placed
.endproc

; Once a tick: calls each actor's behaviour, and the area's spawner.
; Changes: A, X, Y.
.proc tick_actors
    inc ticks
    dec second_left
    bpl :+
    jsr count_second
:   jsr tick_player
    lda panel_taken
    bne paused
    lda status_changed
    beq :+
    jsr update_status
:   ldx #ACTING_SLOTS - 1
next:
    lda actor_code_high,x
    bne call
    dex
    bpl next
paused:
    jmp visit_placed
call:
    stx current_actor
    sta behaviour + 1
    lda actor_code_low,x
    sta behaviour
behaviour = * + 1
    jsr a:0
    ldx current_actor
    dex
    bpl next
    jmp visit_placed
.endproc

; Changes: A, X.
.proc count_second
    ldx #PAL_TICKS - 1
    lda line_cycles
    cmp #PAL_LINE_CYCLES + 1
    bcc :+
    ldx #NTSC_TICKS - 1
:   stx second_left
    inc seconds
    bne :+
    inc seconds + 1
:   rts
.endproc

; Makes an actor, standing. The caller gives it a position.
; In:  A and Y the type's low and high byte.   Out: carry set and X the actor, if a slot was free.
; Changes: A, X, Y, temp, pointer.
.proc create_actor
    jsr create_quietly
    bcc done
    jsr wake_actor
    sec
done:
    rts
.endproc

; The same, for a caller who changes the actor and then calls wake_actor.
.proc create_quietly
    jsr find_type
    beq full
    ldy #Type::flags
    lda (type),y
    .assert TYPE_MINOR = $80, error, "tested as the sign"
    bmi from_the_end
    ldx #PLAYER
:   inx
    cpx #MAX_ACTORS
    beq full
    lda actor_sprite_high,x
    bne :-
    beq new_actor
from_the_end:
    ldx #MAX_ACTORS
:   dex
    beq full
    lda actor_sprite_high,x
    bne :-
    beq new_actor
full:
    clc
    rts
.endproc

; In:  X a slot, type.   Out: carry set.   Changes: A, Y, temp, pointer.
.proc new_actor
    jsr put_actor
    inc last_id
    bne :+
    inc last_id + 1
:   lda last_id
    sta actor_id_low,x
    lda last_id + 1
    ora #>FIRST_SPAWNED_ID
    sta actor_id_high,x
    lda #0
    sta actor_holds_low,x
    sta actor_holds_high,x
    sta actor_record_high,x
    sta actor_order,x
    jsr equip_actor
    falls_into fill_health
.endproc

; In:  X actor, type.   Out: carry set.   Changes: A, Y.
.proc fill_health
    ldy #Type::health
    lda (type),y
    sta actor_health,x
    sec
    rts
.endproc

; Gives an actor its type's numbers, and one of its weapons if it has any.
; In:  X actor, type.   Changes: A, Y, temp, pointer.
.proc equip_actor
    ldy #Type::half_width
  .repeat Type::sight + 1 - Type::half_width, field
    lda (type),y
    sta actor_half_width + field * ACTING_SLOTS,x
    iny
  .endrepeat
    .assert Type::traits = Type::sight + 1 && TRAIT_BOSS = $80, error, "tested as the sign"
    lda (type),y
    bpl :+
    stx boss_actor
    inc status_changed
:   .assert TRAIT_DRAWS = 1, error, "shifted into the carry"
    lsr
    bcc :+
    copy_word actor_drawer, #draw_any_actor
:   lda actor_flags,x
    bmi :+
    cpx last_target
    bcc :+
    stx last_target
:   lda #0
    sta actor_mode,x
    sta actor_pause,x
    txa ; so that they do not all look for the player in one tick
    and #3
    adc #8
    sta actor_cooldown,x
    ldy #Type::weapons
    jsr read_type
    beq keep
    sta pointer
    sty pointer + 1
    jsr choose_number
    jmp arm_actor
keep:
    lda actor_holds_low,x
    ldy actor_holds_high,x
    jmp arm_actor
.endproc

; Puts an actor in the phase that its health calls for, and starts its script.
; In:  X actor.   Changes: A, Y, temp, pointer.
.proc wake_actor
    jsr check_phase
    bne done
    ldy #Type::traits
    lda (type),y
    and #TRAIT_LIVE_SCRIPT
    beq done
    ldy #Type::script
    jmp run_own_script
done:
    rts
.endproc

; Starts one of an actor's scripts, if it has that.
; In:  X actor, Y the offset of the script's Far in its Type.   Out: carry clear if there was no room.
; Changes: A, Y, temp, pointer.
.proc run_own_script
    sec
    with_scripts start_own_script
    rts
.endproc

; In:  X actor.   Out: type.   Changes: A.
.proc find_own_type
    lda actor_type_low,x
    sta type
    lda actor_type_high,x
    sta type + 1
    rts
.endproc

; In:  Y the offset of a word from `type`.   Out: A and Y its low and high byte; Z if it is 0.
.proc read_type
    lda (type),y
    pha
    iny
    lda (type),y
    tay
    pla
    bne :+
    cpy #0
:   rts
.endproc

; In:  A and Y the low and high byte of an id.   Out: carry set and X the actor, if it is live.   Changes: A, X, temp.
.proc find_actor
    sta temp
    ldx #ACTING_SLOTS - 1
next:
    lda actor_sprite_high,x
    beq :+
    tya
    cmp actor_id_high,x
    bne :+
    lda temp
    cmp actor_id_low,x
    beq done
:   dex
    bpl next
    clc
done:
    rts
.endproc

; Takes an actor out of the game. One that was placed does not come back.
; In:  X actor.   Changes: A, Y, temp, pointer.
.proc remove_actor
    jsr mark_gone
    falls_into free_slot
.endproc

; In:  X actor.   Changes: A, Y, pointer.
.proc free_slot
    with_scripts end_own_script
    jsr find_record
    beq :+
    lda #0
    ldy #Actor::slot
    sta (pointer),y
:   sta actor_sprite_high,x
    sta actor_code_high,x
    sta actor_flags,x
    sta actor_order,x
    sta actor_record_high,x
    cpx boss_actor
    bne :+
    sta boss_actor
    inc status_changed
:   rts
.endproc
