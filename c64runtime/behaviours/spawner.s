; An area's spawn points and waves. It is the behaviour of the player's slot.

.include "module.inc"

SETTLE_TICKS = 2 ; for the area's scripts to switch spawn points before any spawns

    lda actor_mode + PLAYER
    bne :+
    jsr start
:   lda entrance + 1
    beq :+
    jsr play_waves
:   lda actor_mode + PLAYER
    cmp #SETTLE_TICKS
    bcs :+
    inc actor_mode + PLAYER
    rts
:   lda point + 1
    bne visit_point
    rts

point:    .word 0 ; the SpawnPoint that is visited next; the high byte is 0 if there is none
entrance: .word 0 ; the next Entrance, likewise
waited:   .word 0 ; ticks since the one before

; Finds the area's first SpawnPoint and Entrance.
; Changes: A, Y, cursor.
.proc start
    copy_word cursor, area_navigation
    ldy #Navigation::spawn_points
    jsr follow
    sta point
    sty point + 1
    ldy #Navigation::entrances
    jsr follow
    sta entrance
    sty entrance + 1
    ; falls into restart_wait
.endproc

; Changes: A.
.proc restart_wait
    lda #0
    sta waited
    sta waited + 1
    rts
.endproc

; In:  Y the place of an offset from the cursor.   Out: A and Y its address; Z and Y 0, if the offset is 0.
.proc follow
    jsr read_word
    beq done
    clc
    adc area_navigation
    pha
    tya
    adc area_navigation + 1
    tay
    pla
    cpy #0
done:
    rts
.endproc

; In:  Y the place of a word from the cursor.   Out: A and Y its low and high byte; Z if it is 0.
.proc read_word
    lda (cursor),y
    pha
    iny
    lda (cursor),y
    tay
    pla
    bne :+
    cpy #0
:   rts
.endproc

.include "spawn-points.inc"
.include "waves.inc"
