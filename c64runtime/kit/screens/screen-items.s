; The pause menu's inventory.

.include "screens.inc"

word_settings item_list

page_header run, item_list, is_carried, print_count, print_side

.proc run
    jsr browse
    bcc close
    ldy #Listing::kind
    lda (entry),y
    .assert LISTING_USABLE = $80, error, "tested as the sign"
    bmi use
    jsr read_weapon
    beq close
    sta actor_holds_low + PLAYER
    stx actor_holds_high + PLAYER
    inc status_changed
    jsr confirm
close:
    jmp close_screen

use:
    jsr can_use
    bcc run
  with item_scripts
    jsr has_script
    beq heal
    copy_word pointer, entry
    lda #0
    sta script_subject
    sta script_subject + 1
    .assert HOOK_EVENT = 0, error, "A is the hook"
    jsr add_coroutine
    bcc run
  end_with
heal:
    jsr confirm
    ldy #Listing::amount
    lda (entry),y
    ldx #PLAYER
    jsr heal_actor
    jsr update_status
    ldy #Listing::kind
    lda (entry),y
    and #LISTING_REUSABLE
    bne :+
    jsr use_up
:   jsr has_script
    bne close
    beq run
.endproc

; Takes one off the entry's count.
; Changes: A, Y.
.proc use_up
    jsr read_entry_count
    beq done
    ldy #0
    lda (state_byte),y
    sec
    sbc #1
    sta (state_byte),y
    iny
    lda (state_byte),y
    sbc #0
    sta (state_byte),y
done:
    rts
.endproc

; Out: Z unless it has one, whose Far is at Y from `entry`.
.proc has_script
    ldy #Listing::more + Far::file
    lda (entry),y
    rts
.endproc

; What only heals is not wasted on a player who is well.
; Out: carry set if it can be used.
.proc can_use
    jsr has_script
    cmp #1
    bcs done
    ldx #PLAYER
    jsr find_own_type
    ldy #Type::health
    lda (type),y
    clc
    sbc actor_health + PLAYER
done:
    rts
.endproc

; Out: A and X the low and high byte of the entry's Weapon; Z if it has none.
.proc read_weapon
    ldy #Listing::weapon + 1
    lda (entry),y
    tax
    dey
    lda (entry),y
    bne :+
    cpx #0
:   rts
.endproc

; Out: Z if the player holds it.
.proc is_held
    jsr read_weapon
    beq no
    cmp actor_holds_low + PLAYER
    bne done
    cpx actor_holds_high + PLAYER
done:
    rts
no: lda #1
    rts
.endproc

; The weapon that the player starts with has no count.
.proc is_carried
    jsr read_entry_count
    bne yes
    jsr is_held
    beq yes
    jsr read_weapon
    beq no
    cmp game + Game::weapon
    bne no
    cpx game + Game::weapon + 1
    bne no
yes:
    sec
    rts
no: clc
    rts
.endproc

; Marks the weapon that is held, and prints a count above 1.
.proc print_count
    jsr is_held
    bne count
    lda ink
    pha
    lda #0
    jsr put
    lda #YELLOW
    sta ink
    lda #Glyph::lit_pip
    jsr put
    pla
    sta ink
count:
    jsr read_entry_count
    cmp #2
    bcc done
    ldx #DETAIL_END
    jmp print_state_word
done:
    rts
.endproc

.proc print_side
    php
    jsr print_money
    plp
    bcs :+
    place 3, BODY_ROW + 1, GREY
    say "You carry nothing."
    jmp resume
:   ldy #Listing::kind
    lda (entry),y
    bmi usable
    jsr read_weapon
    beq resume
    hint "Take in hand"
    rts
usable:
    jsr can_use
    bcc :+
    hint "Use"
    rts
:   place 2, LAST_ROW, GREY
    say " You are well "
    jmp end_hint
resume:
    hint "Resume"
    rts
.endproc

.include "money.inc"
