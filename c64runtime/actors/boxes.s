; Collisions between actors: quickly from their bodies, or exactly from the boxes of the frames that they show.

.include "engine.inc"

.zeropage
attack: .res 2

.segment "ACTOR_VARIABLES"
attacker: .res 1
victim:   .res 1
apart:    .res 4 ; the attacker's pixel less the victim's, across and down
reach:    .res 4 ; the attack box, as one of the victim's
boxes:    .res 2 ; the victim's

.segment "ACTORS"

; Goes to `far` unless the actors' tiles are within the reach in `temp`.
.macro check_reach high
    lda high,x
    sec
    sbc high,y
    bcs :+
    eor #$ff
:   cmp temp
    bcs far
.endmacro

.macro find_distance distance, low, high
    lda low,y
    and #<-PIXEL
    sta temp
    lda low,x
    sec
    sbc temp
    sta distance
    lda high,x
    sbc high,y
  .repeat 4
    cmp #$80
    ror
    ror distance
  .endrepeat
    sta distance + 1
.endmacro

; Out: A how many pixels the actors are apart, with carry set if X is the further on. Goes to `far` beyond 7 tiles.
.macro find_gap low, high
    lda low,x
    sec
    sbc low,y
    sta temp
    lda high,x
    sbc high,y
    clc
    adc #8
    cmp #16
    bcs far
    eor temp
    and #$0f
    eor temp
  .repeat 2 ; swaps the nibbles
    asl
    adc #$80
    rol
  .endrepeat
    eor #$80
    bpl :+
    eor #$ff
    clc
    bcc :++
:   sec
:
.endmacro

; Whether two actors' bodies overlap.
; In:  X and Y the actors.   Out: carry set if they do.   Changes: A, temp.
; About 55 cycles if they are far apart, and 190 at most.
.proc touches
    lda actor_half_width,x
    clc
    adc actor_half_width,y
    ror
  .repeat 3
    lsr
  .endrepeat
    adc #2
    sta temp
    check_reach actor_x_high
    find_gap actor_x_low, actor_x_high
    sec
    sbc actor_half_width,x
    bcc :+
    cmp actor_half_width,y
    bcc :+
far:
    clc
    rts
:   find_gap actor_y_low, actor_y_high
    bcs lower
    sec
    sbc actor_below,x
    bcc touch
    cmp actor_above,y
    bcs far
touch:
    sec
    rts
lower:
    sbc actor_above,x
    bcc touch
    cmp actor_below,y
    bcs far
    sec
    rts
.endproc

; Looks for an attack box of one actor on a weak point or a body box of another.
; In:  X the attacker, Y the victim.
; Out: carry set and A = BOX_WEAK_POINT or else BOX_BODY, if there is one.   Changes: A, temp, pointer.
; About 40 cycles if they are far apart.
.proc find_hit
    best = temp + 1

    lda actor_reach,x
    sec
    adc actor_reach,y
    sta temp
    check_reach actor_x_high
    check_reach actor_y_high
    bcc near
far:
    clc
    rts

near:
    stx attacker
    sty victim
    jsr find_boxes
    ldy #Box::kind
    sty best
    lda (frame),y
    cmp #BOX_ATTACK
    jne done
    copy_word attack, frame
    ldy victim
    find_distance apart, actor_x_low, actor_x_high
    find_distance apart + 2, actor_y_low, actor_y_high
    ldx victim
    jsr find_boxes
    copy_word boxes, frame

next_attack:
    jsr find_reach
    bcc :+
    jsr try_boxes
:   offset_word attack, attack, .sizeof(Box)
    ldy #Box::kind
    lda (attack),y
    cmp #BOX_ATTACK
    beq next_attack
done:
    ldx attacker
    ldy victim
    lda best
    cmp #1
    rts

try_boxes:
    copy_word frame, boxes
next_box:
    ldy #Box::kind
    lda (frame),y
    cmp best
    bcc tried
    beq tried
    cmp #BOX_ATTACK
    beq miss
    tax
  .repeat 2, axis
    iny
    lda reach + 2 * axis + 1
    cmp (frame),y
    bcc miss
    iny
    lda (frame),y
    cmp reach + 2 * axis
    bcc miss
  .endrepeat
    stx best
tried:
    rts
miss:
    offset_word frame, frame, .sizeof(Box)
    jmp next_box
.endproc

; In:  attack, apart.   Out: reach, cut off at a box's limits; carry clear if it is wholly beyond them.
.proc find_reach
    ldy #Box::bounds
next:
    tya
    sec
    sbc #Box::bounds
    and #2
    tax
    lda (attack),y
    clc
    adc apart,x
    sta reach - Box::bounds,y
    lda apart + 1,x
    adc #0
    beq within
    asl ; carry: below 0
    tya
    adc #0
    .assert Box::bounds & 1, error, "the left and top are at odd offsets"
    lsr
    bcs beyond
    tya
    and #1
    sbc #0
    sta reach - Box::bounds,y
within:
    iny
    cpy #.sizeof(Box)
    bcc next
    rts
beyond:
    clc
    rts
.endproc

; In:  X actor.   Out: frame, moved on to its boxes.   Changes: A, Y, pointer.
.proc find_boxes
    jsr find_frame
    ldy #Frame::part_count
    lda (frame),y
    .assert .sizeof(Part) = 4, error, "their size is made by shifts"
    asl
    asl
    adc #.sizeof(Frame)
    adc frame
    sta frame
    bcc :+
    inc frame + 1
:   rts
.endproc
