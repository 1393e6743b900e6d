; Brings an area's placed actors to life as the camera nears, and puts them away in their records once it has left.

.include "engine.inc"

NEAR            = 2 ; tiles that the camera moves while a full area's actors are visited, beyond their reach
VIEW_TILES_X    = VIEW_WIDTH / 16 + 1
VIEW_TILES_Y    = VIEW_HEIGHT / 16 + 2
KEPT_BYTES      = 3

.assert Actor::column = 1 && Actor::health = KEPT_BYTES, error, "a global actor keeps these after its bits"
.assert Actor::post = Actor::column + KEPT_BYTES && Actor::slot = Actor::health + KEPT_BYTES, error, "copied over those"

.zeropage
placed: .res 2 ; the Actor that is visited next

.segment "ACTOR_VARIABLES"
area_actors:     .res 2 ; the first Actor
area_navigation: .res 2
placed_visits:   .res 1 ; in a tick: all within four
visits_left:     .res 1
mend_placed:     .res 1 ; not 0: the actors of the area that is entered next get their health back
window:          .res 4 ; its left, top, width and height in tiles

.segment "ACTORS"

; Before leaving an area.
; Changes: A, X, Y.
.proc leave_actors
    ldx #ACTING_SLOTS - 1
:   jsr put_away
    dex
    bne :-
    rts
.endproc

; On entering an area, once the camera is set.
; Changes: A, X, Y.
.proc start_placed
    level_address area_navigation, area + Area::navigation
    level_address placed, area + Area::actors
    ldy #0
    sty actor_mode + PLAYER ; the spawner's
    lda (placed),y
    sta placed_visits
    offset_word area_actors, placed, 1
    jsr find_window
    jsr rewind_placed
    beq done
next:
    jsr restore
    jsr visit
    jsr advance_placed
    bne next
done:
    sta mend_placed
    falls_into rewind_placed
.endproc

; Out: Z at the list's end.
.proc rewind_placed
    copy_word placed, area_actors
    ldy #Actor::flags
    lda (placed),y
    rts
.endproc

; Goes on to the next record.
; Out: placed; Z at the list's end.   Changes: A, Y.
.proc advance_placed
    lda placed
    clc
    adc #.sizeof(Actor)
    sta placed
    bcc :+
    inc placed + 1
:   ldy #Actor::flags
    lda (placed),y
    rts
.endproc

; Sets a record up for the player's coming into its area.
.proc restore
    ldy #Actor::flags
    lda (placed),y
    asl
    .assert ACTOR_GLOBAL = $40 && ACTOR_RESPAWNS = $20, error, "shifted into the sign in turn"
    pha
    bpl local
    jsr find_kept
:   lda (state_byte),y
    sta (placed),y
    dey
    bne :-
local:
    pla
    asl
    bpl mend
    ldy #Actor::state
    jsr read_placed
    jsr clear_bit
    ldx #KEPT_BYTES
:   txa
    clc
    adc #KEPT_BYTES
    tay
    lda (placed),y
    dey
    dey
    dey
    sta (placed),y
    dex
    bne :-
mend:
    lda mend_placed
    beq :+
    lda #0
    ldy #Actor::health
    sta (placed),y
:   rts
.endproc

; Out: state_byte is the address of a global actor's bits, and Y = KEPT_BYTES.
.proc find_kept
    jsr find_state
    tya
    clc
    adc state_byte
    sta state_byte
    bcc :+
    inc state_byte + 1
:   ldy #KEPT_BYTES
    rts
.endproc

; Out: as find_bit, for the record's first bit.
.proc find_state
    ldy #Actor::state
    jsr read_placed
    jmp find_bit
.endproc

; In:  Y the offset of a word in the record.   Out: A and Y its low and high byte; Z if it is 0.   Changes: type.
.proc read_placed
    copy_word type, placed
    jmp read_type
.endproc

.macro find_axis axis, camera, size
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

; Out: window, the tiles in which placed actors live.   Changes: A, temp.
.proc find_window
    lda area + Area::reach
    clc
    adc #NEAR
    sta temp + 1
    find_axis 0, camera_x, VIEW_TILES_X
    find_axis 1, camera_y, VIEW_TILES_Y
    rts
.endproc

; Visits some of them in turn.
; Changes: A, X, Y.
.proc visit_placed
    lda placed_visits
    beq done
    sta visits_left
    lda ticks
    lsr
    bcs next
    jsr find_window
next:
    jsr visit
    jsr advance_placed
    bne :+
    jsr rewind_placed
:   dec visits_left
    bne next
done:
    rts
.endproc

; In:  A a column or a row.   Out: carry set if it is outside the window.
.macro check_window axis
    sec
    sbc window + axis
    cmp window + 2 + axis
.endmacro

; Brings the record's actor to life or puts it away, as the window and its hidden bit say.
; In:  placed.   Changes: A, X, Y, temp, pointer.
.proc visit
    ldy #Actor::slot
    lda (placed),y
    beq away
    tax
    lda actor_order,x
    bne :+
    lda actor_x_high,x
    check_window 0
    bcs put_away
    lda actor_y_high,x
    check_window 1
    bcs put_away
:   lda ticks ; it is seldom hidden, and looking is slow
    and #4
    beq done
    jsr is_hidden
    bne put_away
done:
    rts

away:
    ldy #Actor::column
    lda (placed),y
    check_window 0
    bcs done
    iny
    lda (placed),y
    check_window 1
    bcs done
::show_placed = *
    jsr is_hidden
    bne done
    jmp bring_to_life
.endproc

; Frees an actor's slot. If it has a record, that keeps its place, health and facing.
; In:  X actor.   Changes: A, Y, temp, pointer.
.proc put_away
    jsr update_record
    jmp free_slot
.endproc

; The same, but the actor lives on.
.proc update_record
    jsr find_record
    beq done
    ldy #Actor::health
    lda actor_health,x
    sta (pointer),y
    dey
    lda actor_y_high,x
    sta (pointer),y
    dey
    lda actor_x_high,x
    sta (pointer),y
    dey
    lda (pointer),y
    asl
    ldy actor_facing,x
    cpy #FACING_LEFT
    ror
    .assert ACTOR_FACES_LEFT = $80, error, "rotated in from the carry"
    ldy #Actor::flags
    sta (pointer),y
    and #ACTOR_GLOBAL
    beq done
    copy_word placed, pointer
    jsr find_kept
:   lda (placed),y
    sta (state_byte),y
    dey
    bne :-
done:
    rts
.endproc

; Out: Z unless the record's actor is hidden.
.proc is_hidden
    jsr find_state
    .assert ACTOR_HIDDEN_BIT = 1, error, "the mask is shifted once"
    asl
    and (state_byte),y
    beq done
    ldy #Actor::locker
    jsr read_placed
    beq hidden
    jsr is_set
    beq hidden
    lda #0
    rts
hidden:
    lda #1
done:
    rts
.endproc

; Makes the record's actor, or once that is gone, what it dropped.
.proc bring_to_life
    jsr find_state
    and (state_byte),y
    sta was_gone
    beq :+
    ldy #Actor::drop
    bne :++
:   ldy #Actor::type
:   jsr read_placed
    beq done
    jsr create_quietly
    bcs created
done:
    rts

created:
    txa
    ldy #Actor::slot
    sta (placed),y
    lda placed
    sta actor_record_low,x
    lda placed + 1
    sta actor_record_high,x
    ldy #Actor::health
    lda (placed),y
    beq :+
    sta actor_health,x
:   dey
    lda (placed),y
    pha
    dey
    lda (placed),y
    sta temp
    dey
    lda (placed),y
    bpl :+
    lda #FACING_LEFT
    sta actor_facing,x
:   pla
    tay
    lda temp
    jsr place_actor
was_gone = * + 1
    lda #0
    bne dropped
    ldy #Actor::state
    jsr read_placed
    sta actor_id_low,x
    tya
    sta actor_id_high,x
    ldy #Actor::holds
    jsr read_placed
    beq :+
    jsr arm_actor
:   jmp wake_actor
dropped:
    inc actor_speed_y,x
    bne :-
.endproc

; In:  X actor.   Out: pointer to its Actor; A and Z, 0 if it has none.
.proc find_record
    lda actor_record_low,x
    sta pointer
    lda actor_record_high,x
    sta pointer + 1
    rts
.endproc

; Notes that an actor is defeated, taken or removed, and has left nothing.
; In:  X actor.   Changes: A, Y, temp, pointer.
.proc mark_gone
    jsr find_record
    beq done
    lda #0
    ldy #Actor::drop
    sta (pointer),y
    iny
    sta (pointer),y
    ldy #Actor::state
    lda (pointer),y
    pha
    iny
    lda (pointer),y
    tay
    pla
    jmp set_bit
done:
    rts
.endproc
