; The ways out of an area: doors, side doors, and edges that touch another area.

.include "engine.inc"

.zeropage
link:      .res 2
link_kind: .res 1

.segment "START" ; which leaves room before the bands' page

; Looks for a link over a point, other than a locked door.
; In:  A a LINK_ kind, probe_x, probe_y.   Out: carry set if there is one.   Changes: A, X, Y.
.proc find_link
    sta link_kind
    copy_word link, links
try:
    ldy #Link::kind
    lda (link),y
    beq none
    cmp link_kind
    bne next
    copy_word pointer, link
    jsr covers_probe
    bcc next
    ldy #Link::object
    lda (link),y
    beq found
    jsr is_locked
    bcs next
found:
    sec
    rts
next:
    offset_word link, link, .sizeof(Link)
    jmp try
none:
    clc
    rts
.endproc

; In:  pointer to a Link or an Object, probe_x, probe_y.   Out: carry set if its bounds hold the probe.   Changes: A, Y.
.proc covers_probe
    ldy #Link::bounds
    lda probe_x + 1
    jsr is_within
    bcc done
    iny
    lda probe_y + 1
is_within:
    cmp (pointer),y
    bcc done
    iny
    cmp (pointer),y
    beq done
    rol ; the carry is the wrong way round
    eor #1
    lsr
done:
    rts
.endproc

; Takes the player through the link that find_link found.
; Changes: A, X, Y.
.proc follow_link
    ldy #Link::object
    lda (link),y
    beq :+
    lda link + 1 ; the actors go on meanwhile, and collision_at may look for another link
    pha
    lda link ; as a word, which move_resource leaves alone, since it is in the level
    pha
    lda (link),y
    jsr open_door
    pla
    sta link
    pla
    sta link + 1
:   ldy #Link::place + .sizeof(Place) - 1
:   lda (link),y
    sta destination - Link::place,y
    dey
    cpy #Link::place
    bcs :-
    ldy #Link::relative
    lda (link),y
    beq return_to_entry
    ldx #X_AXIS
    jsr add_position
    ldx #Y_AXIS
    jsr add_position
    jmp enter_place

add_position:
    .assert player_y = player_x + 2 && Place::y_position = Place::x_position + 2, lderror, "X picks the axis"
    lda destination + Place::x_position,x
    clc
    adc player_x,x
    sta destination + Place::x_position,x
    lda destination + Place::x_position + 1,x
    adc player_x + 1,x
    sta destination + Place::x_position + 1,x
    rts
.endproc

; Puts the player, at rest, at `destination`, which is where they came into the area.
; Changes: A, X, Y.
.proc return_to_entry
    lda #0
    sta speed_x
    sta speed_y
    .assert STATE_AIR = 0, error, "A is 0"
    sta player_state
    jmp enter_place
.endproc
