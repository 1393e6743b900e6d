; What the panel shows of a game with actors: the player's health and weapon, a boss's health, and what was picked up.

.include "engine.inc"
.include "story.inc"

NOTICE_TICKS = 50

HEALTH_AT      = 2
HEALTH_CHARS   = 10
WEAPON_AT      = HEALTH_AT + HEALTH_CHARS + 2
BOSS_HEALTH_AT = SECOND_ROW + 1 + BOSS_NAME_WIDTH + 1
BOSS_CHARS     = PANEL_WIDTH - BOSS_NAME_WIDTH - 1
.assert WEAPON_AT + WEAPON_NAME_WIDTH = 1 + PANEL_WIDTH, error, "the weapon's name ends the row"

HEART_COLOUR  = LIGHT_RED
HEALTH_COLOUR = GREEN
WEAPON_COLOUR = LIGHT_BLUE
BOSS_COLOUR   = LIGHT_RED

.segment "ACTOR_VARIABLES"
panel_cursor: .res 1
panel_colour: .res 1
notice_ticks: .res 1
shown_health: .res 1
shown_boss_health: .res 1
shown_weapon: .res 2 ; with the top bit set; otherwise the first row must be printed

.segment "COMBAT"

; Prints what has changed. It is due in each tick with status_changed.
; Changes: A, X, Y, temp, pointer, type.
.proc update_status
    lda notice_ticks
    sta status_changed
    lda game + Game::features
harm:
    and #FEATURE_HARM
    beq :+
    jsr update_player
:   lda notice_ticks
    beq :+
    dec notice_ticks
    bne done
    jsr print_area_name
:   ldx boss_actor
    bne boss
    lda shown_boss
    jne print_area_name
done:
    rts

boss:
    jsr find_own_type
    lda actor_health,x
    ldy shown_boss_health
    sta shown_boss_health
    cpx shown_boss
    bne name
    cpy shown_boss_health
    bne :+
    rts
name:
    stx shown_boss
    ldx #SECOND_ROW + 1
    lda #SPEECH_COLOUR
    jsr print_type_name
:   ldy boss_actor
bar:
    ldx #BOSS_HEALTH_AT
    lda #BOSS_COLOUR
    jsr move_cursor
    lda #2 * BOSS_CHARS
    bne print_bar
.endproc

; Prints the player's weapon and health, if they have changed.
; Changes: A, X, Y, temp, pointer, type.
.proc update_player
    lda actor_holds_high + PLAYER
    ora #$80
    ldx actor_holds_low + PLAYER
    cmp shown_weapon + 1
    bne :+
    cpx shown_weapon
    bne :+
    lda actor_health + PLAYER
    cmp shown_health
    bne health
    rts
:   sta shown_weapon + 1
    stx shown_weapon
heart:
    ldx #1
    lda #HEART_COLOUR
    jsr move_cursor
    lda #SIGN_HEART
    jsr print_char
    jsr blank_row
    lda actor_holds_low + PLAYER
    ldy actor_holds_high + PLAYER
    bne :+
    tax
    beq health
:   jsr find_type
weapon:
    ldx #WEAPON_AT
    lda #WEAPON_COLOUR
    ldy #.sizeof(Weapon)
    jsr print_name
health:
    ldx #PLAYER
    jsr find_own_type
bar:
    ldx #HEALTH_AT
    lda #HEALTH_COLOUR
    jsr move_cursor
    ldy #PLAYER
    lda actor_health,y
    sta shown_health
segments:
    lda #2 * HEALTH_CHARS
    falls_into print_bar
.endproc

; Prints an actor's health, rounded up. A char has two segments.
; In:  Y actor, type, A segments.
.proc print_bar
    health = temp
    left   = temp + 1
    lit    = temp + 2

    sta left
    tax
    lda actor_health,y
    sta health
    ldy #Type::health
    lda #0
    sta lit
    sec
share:
    sbc health
    bcs :+
    adc (type),y
    inc lit
    sec
:   dex
    bne share
    lsr left
    ldy lit
    ldx panel_cursor
next:
    lda #SIGN_BAR + 2
    dey
    dey
    bpl :+
    tya
    clc
    adc #SIGN_BAR + 2
    ldy #0
:   sta PANEL_CHARS,x
    lda panel_colour
    sta PANEL_COLOURS,x
    inx
    dec left
    bne next
    rts
.endproc

; Shows an item's name for a while.
; In:  type.   Changes: A, Y.
.proc show_notice
    txa
    pha
    lda #NOTICE_TICKS
    sta notice_ticks
    sta status_changed
    ldx #SECOND_ROW + 1
    lda #SIGN_COLOUR
    jsr print_type_name
    pla
    tax
    rts
.endproc

print_type_name:
    ldy #.sizeof(Type)
; Prints a name, and blanks the rest of its row.
; In:  X a place, A a colour, Y the name's offset from `type`.
.proc print_name
    jsr move_cursor
    tya
    clc
    adc (type),y
    sta last
next:
last = * + 1
    cpy #0
    beq blank_row
    iny
    lda (type),y
    jsr print_char
    bne next
.endproc

; In:  panel_cursor, from where.   Changes: A, X.
.proc blank_row
    ldx panel_cursor
    lda #0
:   sta PANEL_CHARS,x
    inx
    cpx #PANEL_COLUMNS
    beq done
    cpx #SECOND_ROW + PANEL_COLUMNS
    bne :-
done:
    rts
.endproc

; In:  X a place, A a colour.
.proc move_cursor
    stx panel_cursor
    sta panel_colour
    rts
.endproc

; In:  A a char, panel_cursor, panel_colour.   Out: Z clear.   Changes: A, X.
.proc print_char
    ldx panel_cursor
    sta PANEL_CHARS,x
    lda panel_colour
    sta PANEL_COLOURS,x
    inc panel_cursor
    rts
.endproc

.segment "STORY"

; After dialogue: has it all printed again.
; Changes: A.
.proc forget_status
    lda #0
    sta notice_ticks
    sta shown_weapon + 1
    inc status_changed
    rts
.endproc
