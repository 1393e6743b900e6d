; The ways out of an area: doors, side doors, and edges that touch another area.

.include "engine.inc"

.zeropage
link:      .res 2
link_kind: .res 1

.code

; Looks for a link over a point.
; In:  A a LINK_ kind, probe_x, probe_y.   Out: carry set if there is one.   Changes: A, Y.
.proc find_link
    sta link_kind
    copy_word link, links
try:
    ldy #Link::kind
    lda (link),y
    beq none
    cmp link_kind
    bne next
    lda probe_x + 1
    jsr is_outside
    bcs next
    lda probe_y + 1
    jsr is_outside
    bcs next
    sec
    rts
next:
    offset_word link, link, .sizeof(Link)
    jmp try
none:
    clc
    rts

; Compares A with the link's next two bytes.
is_outside:
    .assert Link::left = Link::kind + 1 && Link::top = Link::right + 1, error, "the bounds follow the kind"
    iny
    cmp (link),y
    bcc outside
    iny
    cmp (link),y
    bne :+
    clc
:   rts
outside:
    sec
    rts
.endproc

; Takes the player through the link that find_link found.
; Changes: A, X, Y.
.proc follow_link
    ldy #Link::place + .sizeof(Place) - 1
:   lda (link),y
    sta destination - Link::place,y
    dey
    cpy #Link::place
    bcs :-
    ldy #Link::relative
    lda (link),y
    bne relative
    sta speed_x
    sta speed_y
    .assert STATE_AIR = 0, error, "A is 0"
    sta player_state
    beq go

relative:
    ldx #0
    jsr add_position
    ldx #2
    jsr add_position
go:
    jsr hide_view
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
