; Shows ammunition and armour in the panel. Each is looked at every fourth tick, so nothing that changes them
; has to say so. It is printed if it has changed, or if its place has been blanked.

.include "combat.inc"
.include "story.inc"

byte_settings ammo_end, ammo_colour, armour_at, armour_colour
word_settings armour_count
.import find_arms, read_count, read_variable, changing_magazine, move_cursor, print_char, panel_cursor

TENS     = 1
HUNDREDS = 2

hook_call tick_actors, visit_placed, show_supplies, visit_on
; Once a tick.
; Changes: A, X, Y, temp, pointer, type.
.proc show_supplies
    jsr visit_on
    lda panel_taken
    bne done
    lda ticks
    and #3
  with ammo_shown
   with ammunition
    beq print_ammo
   end_with
  end_with
  with armour_shown
    cmp #2
    bne done
    lda #<armour_count
    ldy #>armour_count
    jsr read_variable
    ldx a:PANEL_CHARS + armour_at
    beq :+
shown = * + 1
    cmp #0
    beq done
:   sta shown
    lda #armour_colour
   with panel
    ldx #armour_at
    jsr move_cursor
   end_with
   without panel
    ldx #armour_at - 1
    jsr move_cursor
    lda #SIGN_HEART
    jsr print_char
   end_with
    lda shown
    jmp print_count
  end_with
done:
    rts
.endproc

  with ammo_shown
  with ammunition

; The rounds in the magazine, if the weapon has one, and the others.
.proc print_ammo
    total  = temp
    loaded = temp + 1

    jsr find_arms
    beq show_supplies::done
    ldy #Arms::ammo
    jsr read_count
    bcc show_supplies::done
    sta total
   with magazines
    adc changing_magazine
    adc player_safe ; a return to a checkpoint may change only the magazine
   end_with
    ldx a:PANEL_CHARS - 1 + ammo_end
    beq :+
shown = * + 1
    cmp #0
    beq show_supplies::done
:   sta shown
    ldx #ammo_end - (AMMO_WIDTH - 1)
    lda #ammo_colour
    jsr move_cursor
   with magazines
    ldy #Arms::fired
    jsr read_count
    bcc spare
    ldx changing_magazine
    bne none
    eor #$ff
    ldy #Arms::magazine
    adc (type),y
    bcs :+
none:
    lda #0
:   cmp total
    bcc :+
    lda total
:   sta loaded
    ldx #ammo_end - (AMMO_WIDTH - 1) - MAGAZINE_WIDTH
    stx panel_cursor
    ldy #TENS
    jsr print_digits
    lda #'/' - FONT_FIRST
    jsr print_char
    lda total
    sec
    sbc loaded
    sta total
spare:
   end_with
    lda total
    falls_into print_count
.endproc

  end_with
  end_with

; In:  A a number.   Changes: A, X, Y.
.proc print_count
    ldy #HUNDREDS
    falls_into print_digits
.endproc

; The same, from the digit in Y.
.proc print_digits
    ldx #'0' - FONT_FIRST - 1
    sec
:   inx
    sbc powers,y
    bcs :-
    adc powers,y
    pha
    txa
    jsr print_char
    pla
    dey
    bpl print_digits
    rts

powers: .byte 1, 10, 100
.endproc
