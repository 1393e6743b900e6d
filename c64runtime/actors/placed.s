; Brings an area's placed actors to life as the camera nears, and frees their slots once it has left.

.include "engine.inc"

NEAR            = 2 ; tiles that the camera moves while a full area's actors are visited, beyond their reach
VIEW_TILES_X    = VIEW_WIDTH / 16 + 1
VIEW_TILES_Y    = VIEW_HEIGHT / 16 + 2

.zeropage
placed: .res 2 ; the Actor that is visited next

.bss
placed_count: .res 1
placed_next:  .res 1 ; its number, from 1
visits_left:  .res 1
live_slots:   .res MAX_LEVEL_ACTORS + 1 ; the actor that each became
window:       .res 4                    ; its left, top, width and height in tiles

.code

; On entering an area, once the camera is set.
; Changes: A, X, Y.
.proc start_placed
    level_address pointer, area + Area::actors
    ldy #0
    lda (pointer),y
    sta placed_count
    sta placed_next
    jmp visit
.endproc

; Visits some of them in turn: all within four ticks.
; Changes: A, X, Y.
.proc visit_placed
    lda placed_count
    clc
    adc #3
    lsr
    lsr
    ; falls into visit
.endproc

.macro find_window axis, camera, size
    lda camera + 1
    sta temp
    lda camera
  .repeat 4
    lsr temp
    ror
  .endrepeat
    sec
    sbc temp + 1
    sta window + axis
    lda temp + 1
    asl
    adc #size
    sta window + 2 + axis
.endmacro

; In:  A how many.
.proc visit
    sta visits_left
    tax
    bne :+
    rts
:   lda area + Area::reach
    clc
    adc #NEAR
    sta temp + 1
    find_window 0, camera_x, VIEW_TILES_X
    find_window 1, camera_y, VIEW_TILES_Y
next:
    offset_word placed, placed, .sizeof(Actor)
    ldx placed_next
    cpx placed_count
    bcc :+
    level_address placed, area + Area::actors
    offset_word placed, placed, 2
    ldx #0
:   inx
    stx placed_next
    jsr visit_one
    dec visits_left
    bne next
    rts
.endproc

; In:  placed, X its number.
.proc visit_one
    ldy #Actor::column
    lda (placed),y
    sec
    sbc window
    cmp window + 2
    bcs :+
    ldy #Actor::row
    lda (placed),y
    sec
    sbc window + 1
    cmp window + 3
:   ror temp ; the top bit: it is outside
    ldy live_slots,x
    txa
    cmp actor_origin,y
    bne dead
    lda actor_sprite_high,y
    beq dead
    bit temp
    bpl done
    tya
    tax
    jmp remove_actor

dead:
    ldy #Actor::flags
    lda (placed),y
    and #ACTOR_HIDDEN | ACTOR_UNSEEN
    bne done
    bit temp
    bmi done
    ldy #Actor::type
    lda (placed),y
    tax
    iny
    lda (placed),y
    tay
    txa
    jsr create_actor
    bcc done
    txa
    ldy placed_next
    sta live_slots,y
    tya
    sta actor_origin,x
    lda #8 * PIXEL
    sta actor_x_low,x
    lda #0
    sta actor_y_low,x
    ldy #Actor::column
    lda (placed),y
    sta actor_x_high,x
    ldy #Actor::row
    lda (placed),y
    sta actor_y_high,x
    ldy #Actor::flags
    lda (placed),y
    .assert ACTOR_FACES_LEFT = $80, error, "tested as the sign"
    bpl done
    lda #FACING_LEFT
    sta actor_facing,x
done:
    rts
.endproc
