; The live actors. The player is the first. A lower number is more important: it is drawn in front, and dropped last.

.include "engine.inc"

.zeropage
frame:         .res 2
current_actor: .res 1

.bss
; Addresses in resources, which move_resource corrects. A free slot has no sprite.
actor_pointers_low:
actor_sprite_low:  .res MAX_ACTORS
actor_step_low:    .res MAX_ACTORS
actor_code_low:    .res MAX_ACTORS
actor_pointers_high:
actor_sprite_high: .res MAX_ACTORS
actor_step_high:   .res MAX_ACTORS
actor_code_high:   .res MAX_ACTORS

actor_x_low:     .res MAX_ACTORS ; the hotspot's position
actor_x_high:    .res MAX_ACTORS
actor_y_low:     .res MAX_ACTORS
actor_y_high:    .res MAX_ACTORS
actor_flags:     .res MAX_ACTORS ; as in its Type
actor_reach:     .res MAX_ACTORS
actor_animation: .res MAX_ACTORS
actor_timer:     .res MAX_ACTORS ; frames left of its Step
zeroed:                          ; in a new actor
actor_speed_x:   .res MAX_ACTORS ; signed sixteenths of a pixel a frame, up to 7 pixels
actor_speed_y:   .res MAX_ACTORS
actor_shift_x:   .res MAX_ACTORS ; the pixels that it moved in the tick's second frame
actor_shift_y:   .res MAX_ACTORS
actor_facing:    .res MAX_ACTORS ; 0 or FACING_LEFT
actor_flash:     .res MAX_ACTORS ; ticks for which it is white
actor_count:     .res MAX_ACTORS ; for its behaviour
actor_origin:    .res MAX_ACTORS ; which of the area's placed actors it is, from 1
zeroed_end:

new_type: .tag Type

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

; Makes an actor, standing, and loads what it needs if that is not in memory. The caller gives it a position.
; In:  A and Y the type's low and high byte.   Out: carry set and X the actor, if a slot was free.   Changes: A, X, Y.
.proc create_actor
    .assert .sizeof(Type) = 8, error, "a type's offset is made by shifts"
    sty pointer + 1
  .repeat 3
    asl
    rol pointer + 1
  .endrepeat
    adc game + Game::types
    sta pointer
    lda pointer + 1
    adc game + Game::types + 1
    sta pointer + 1
    ldy #.sizeof(Type) - 1
:   lda (pointer),y
    sta new_type,y
    dey
    bpl :-

    ldx #<(PLAYER - 1)
    bit new_type + Type::flags
    .assert TYPE_MINOR = $80, error, "tested as the sign"
    bmi from_the_end
:   inx
    cpx #MAX_ACTORS
    beq full
    lda actor_sprite_high,x
    bne :-
    beq found
from_the_end:
    ldx #MAX_ACTORS
:   dex
    beq full
    lda actor_sprite_high,x
    bne :-

found:
    lda new_type + Type::code_file
    beq :+
    jsr lock_resource
:   ldy #Type::sprite_file
    jsr find_part
    sta actor_sprite_high,x
    tya
    sta actor_sprite_low,x
    ldy #Type::code_file
    lda new_type,y
    beq :+
    jsr find_part
:   sta actor_code_high,x
    tya
    sta actor_code_low,x
    lda new_type + Type::flags
    sta actor_flags,x
    lda new_type + Type::reach
    sta actor_reach,x

    txa
    clc
:   tay
    lda #0
    sta zeroed,y
    tya
    adc #MAX_ACTORS
    cmp #zeroed_end - zeroed
    bcc :-
    lda #ANIMATION_STAND
    jsr restart_animation
    sec
    rts
full:
    clc
    rts

; In:  Y the offset of a file and an offset in new_type.   Out: Y and A, the low and high byte of that address.
find_part:
    sty part
    lda new_type,y
    jsr lock_resource
part = * + 1
    ldy #0
    lda new_type + 2,y
    sta temp
    lda new_type + 1,y
    pha
    lda new_type,y
    tay
    pla
    clc
    adc resource_low,y
    pha
    lda temp
    adc resource_high,y
    sta temp
    pla
    tay
    lda temp
    rts
.endproc

; In:  X actor.   Changes: A, Y.
.proc remove_actor
    lda #0
    sta actor_sprite_high,x
    sta actor_code_high,x
    rts
.endproc

; Calls each actor's behaviour.
; Changes: A, X, Y.
.proc update_actors
    ldx #MAX_ACTORS - 1
next:
    lda actor_code_high,x
    bne call
    dex
    bne next
    rts
call:
    stx current_actor
    sta behaviour + 1
    lda actor_code_low,x
    sta behaviour
behaviour = * + 1
    jsr a:0
    ldx current_actor
    dex
    bne next
    rts
.endproc

; Moves an actor by its speed for both frames of a tick.
; In:  X actor.   Changes: A, Y.
.proc move_actor
.macro move_along speed, low, high, shift
    lda speed,x
    beq :+++
    asl
    bcc :+
    dec high,x
    clc
:   adc low,x
    sta low,x
    bcc :+
    inc high,x
:   and #PIXEL - 1 ; the speed less the new fraction, in whole pixels rounded up
    eor #PIXEL - 1
    clc
    adc speed,x
    eor #$80
  .repeat 4
    lsr
  .endrepeat
    sec
    sbc #$80 / PIXEL
:   sta shift,x
.endmacro
    move_along actor_speed_x, actor_x_low, actor_x_high, actor_shift_x
    move_along actor_speed_y, actor_y_low, actor_y_high, actor_shift_y
    rts
.endproc

; In:  X actor.   Out: frame.   Changes: A, Y, pointer.
.proc find_frame
    lda actor_step_low,x
    sta pointer
    lda actor_step_high,x
    sta pointer + 1
    lda actor_facing,x
    clc
    adc #Step::frames
    tay
    lda (pointer),y
    sta frame
    iny
    lda (pointer),y
    sta frame + 1
    rts
.endproc
