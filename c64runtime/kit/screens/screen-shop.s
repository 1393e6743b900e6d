; A shop. The list has the wares of all shops, and after each one's an entry for leaving it, which has no variable.

.include "screens.inc"

byte_settings barter_ranks
word_settings ware_list, barter_skill, price_by_rank ; in percent

shop  = script_arguments
PRICE = Listing::more
LIMIT = Listing::more + 2

page_header run, ware_list, is_sold_here, print_price, print_side

.proc run
    jsr browse
    jsr is_exit
    jeq close_screen
    jsr is_full
    bcs run
    jsr find_change
    bcc run
    sta (state_byte),y
    dey
    txa
    sta (state_byte),y
    jsr confirm
    jsr hand_over
    jmp run
.endproc

; Adds the ware to the player's items, up to its limit, and puts a weapon in their hands.
.proc hand_over
    jsr read_entry_count
    ldy #Listing::amount
    lda (entry),y
    ldy #0
    clc
    adc (state_byte),y
    tax
    iny
    lda (state_byte),y
    adc #0
    bpl :+
    ldx #$ff
    lda #$7f
:   jsr put_count
    jsr is_full
    bcc :+
    lda (entry),y
    tax
    lda #0
    jsr put_count
:   ldy #Listing::weapon
    lda (entry),y
    tax
    iny
    ora (entry),y
    beq done
    stx actor_holds_low + PLAYER
    lda (entry),y
    sta actor_holds_high + PLAYER
    jmp update_status

put_count:
    ldy #1
    sta (state_byte),y
    dey
    txa
    sta (state_byte),y
done:
    rts
.endproc

; Out: Z for the entry that leaves the shop.
.proc is_exit
    ldy #Listing::variable
    lda (entry),y
    iny
    ora (entry),y
    rts
.endproc

; Out: carry set if the player has as many as its limit, which is at Y from `entry`.
.proc is_full
    jsr read_entry_count
    tax
    ldy #LIMIT
    lda (entry),y
    clc
    beq done
    txa
    cmp (entry),y
done:
    rts
.endproc

; Out: number.   Changes: A, X, Y.
.proc find_price
    ldx #0
    stx number
    stx number + 1
    stx number + 2
    ldx #100
  with barter_skill
    load_rank barter
    tay
    ldx price_by_rank,y
    beq done
  end_with
add:
    ldy #PRICE
    lda (entry),y
    clc
    adc number
    sta number
    iny
    lda (entry),y
    adc number + 1
    sta number + 1
    bcc :+
    inc number + 2
:   dex
    bne add
done:
    lda #100
    jmp divide
.endproc

; Out: carry set if the player can pay; X and A the low and high byte of what they have left, for Y from state_byte.
.proc find_change
    jsr find_price
    jsr find_money
    lda (state_byte),y
    sec
    sbc number
    tax
    iny
    lda (state_byte),y
    sbc number + 1
    rts
.endproc

; The shop's exit has its name, which this prints as it passes.
; Out: carry set if the entry is this shop's.
.proc is_sold_here
    ldy #Listing::kind
    lda (entry),y
    cmp shop
    clc
    bne done
    jsr is_exit
    bne :+
    place 3, 1, WHITE
    ldy #Listing::more
    jsr find_text
    jsr print
:   sec
done:
    rts
.endproc

; Its colour says whether the ware can be bought.
.proc print_price
    jsr is_exit
    beq done
    jsr is_full
    ldx #GREY
    bcs :+
    jsr find_change
    ldx #YELLOW
    bcs :+
    ldx #LIGHT_RED
:   stx ink
    jsr find_price
    ldx #DETAIL_END
    jmp print_value
done:
    rts
.endproc

.proc print_side
    jsr print_money
    place SIDE_COLUMN, 15, GREY
    jsr is_exit
    beq exit
    say "Have "
    jsr read_entry_count
    ldx #0
    jsr print_byte
    ldx #LAST_COLUMN
    jsr pad
    jsr is_full
    bcs full
    jsr find_change
    bcc poor
    hint "Buy"
    rts
exit:
    ldx #LAST_COLUMN
    jsr pad
    hint "Leave"
    rts
full:
    place 2, LAST_ROW, GREY
    say " You have enough "
    jmp end_hint
poor:
    place 2, LAST_ROW, LIGHT_RED
    say " You cannot pay that "
    jmp end_hint
.endproc

.include "money.inc"
