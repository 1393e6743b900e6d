; The slots of whatever has a sprite. The player's is the first. A lower number is more important: it is drawn in front,
; and dropped last.

.include "engine.inc"

.zeropage
frame:         .res 2
current_actor: .res 1

.segment "MORE_ZEROPAGE": zeropage
type: .res 2 ; a Type or a Weapon
far:  .res 2

.segment "ACTOR_SLOTS" ; over the code that runs only at the start
; Addresses in resources, which move_resource corrects. A free slot has no sprite.
actor_pointers_low:
actor_sprite_low:  .res ACTOR_SLOTS
actor_step_low:    .res ACTOR_SLOTS
actor_code_low:    .res ACTOR_SLOTS ; in the player's slot, the area's spawner
actor_type_low:    .res ACTOR_SLOTS
actor_pointers_high:
actor_sprite_high: .res ACTOR_SLOTS
actor_step_high:   .res ACTOR_SLOTS
actor_code_high:   .res ACTOR_SLOTS
actor_type_high:   .res ACTOR_SLOTS

actor_x_low:     .res ACTOR_SLOTS ; the hotspot's position
actor_x_high:    .res ACTOR_SLOTS
actor_y_low:     .res ACTOR_SLOTS
actor_y_high:    .res ACTOR_SLOTS
actor_flags:     .res ACTOR_SLOTS ; as in its Type
actor_reach:     .res ACTOR_SLOTS
actor_animation: .res ACTOR_SLOTS
actor_timer:     .res ACTOR_SLOTS ; frames left of its Step
actor_speed_x:   .res ACTOR_SLOTS ; signed sixteenths of a pixel a frame
actor_speed_y:   .res ACTOR_SLOTS
actor_shift_x:   .res ACTOR_SLOTS ; the pixels that it moved in the tick's second frame
actor_shift_y:   .res ACTOR_SLOTS
actor_facing:    .res ACTOR_SLOTS ; 0 or FACING_LEFT
actor_flash:     .res ACTOR_SLOTS ; ticks for which it is white
actor_count:     .res ACTOR_SLOTS ; for its behaviour

.code

; Changes: A, X.
.proc clear_actors
    lda #0
    ldx #ACTOR_POINTERS - 1
:   sta actor_pointers_high,x
    dex
    bpl :-
    rts
.endproc

; In:  a Far at Y from `pointer`.   Out: far; A and Z its high byte, which is 0 if it is not in memory.   Changes: Y.
.proc find_far
    stx kept_x
    lda (pointer),y
    tax
    lda resource_high,x
    beq done
    iny
    lda (pointer),y
    clc
    adc resource_low,x
    sta far
    iny
    lda (pointer),y
    adc resource_high,x
done:
kept_x = * + 1
    ldx #0
    sta far + 1
    tay
    rts
.endproc

; In:  A and Y the low and high byte of a Type's or a Weapon's number.
; Out: type; Z if it is not in memory.   Changes: A, Y, pointer, far.
.proc find_type
    clc
    adc game + Game::types
    sta pointer
    tya
    adc game + Game::types + 1
    sta pointer + 1
    ldy #0
    jsr find_far
    copy_word type, far
    rts
.endproc

; Fills a slot with something that stands still and faces right. The caller gives it a position.
; In:  X the slot, type.   Changes: A, Y, pointer, far.
.proc put_actor
    lda #0
    sta actor_facing,x
    sta actor_flash,x
    falls_into dress_actor
.endproc

; Gives an actor another type's sprite and code.
; In:  X actor, type.   Changes: A, Y, pointer, far.
.proc dress_actor
    lda type
    sta pointer
    sta actor_type_low,x
    lda type + 1
    sta pointer + 1
    sta actor_type_high,x
    ldy #Type::sprite
    jsr find_far
    sta actor_sprite_high,x
    lda far
    sta actor_sprite_low,x
    ldy #Type::code
    jsr find_far
    sta actor_code_high,x
    lda far
    sta actor_code_low,x
    ldy #Type::flags
    lda (type),y
    sta actor_flags,x
    ldy #Type::reach
    lda (type),y
    sta actor_reach,x
    lda #0
    sta actor_speed_x,x
    sta actor_speed_y,x
    sta actor_shift_x,x
    sta actor_shift_y,x
    sta actor_count,x
    .assert ANIMATION_STAND = 0, error, "A is 0"
    jmp restart_animation
.endproc

; In:  X actor.   Out: frame.   Changes: A, Y, pointer.
.proc find_frame
    load_frame
    rts
.endproc
