; The pause menu's skills, and the player's level.

.include "screens.inc"

word_settings skill_list, level_cost
.import fit_health

page_header run, skill_list, lists_all, print_ranks, print_side

.proc run
    jsr browse
    jsr can_train
    jcc close_screen
  with experience
    dec skill_points
    jsr read_entry_count
    clc
    adc #1
    sta (state_byte),y
    jsr confirm
  end_with
  with health_skill
    jsr fit_health
    jsr update_status
  end_with
    jmp run
.endproc

; In:  carry set if there is an entry.   Out: carry set if the player has a point for it, and it has a rank left.
.proc can_train
  with experience
    bcc no
    lda skill_points
    beq no
    jsr read_entry_count
    ldy #Listing::amount
    cmp (entry),y
    bcc lists_all
  end_with
no: clc
    rts
.endproc

.proc lists_all
    sec
    rts
.endproc

; A pip for each rank, lit for those that the player has.
.proc print_ranks
    rank = temp

    jsr read_entry_count
    sta rank
    ldx #3 + SKILL_NAME_WIDTH + 1
    jsr pad
    ldx #0
next:
    lda #Glyph::lit_pip
    ldy #YELLOW
    cpx rank
    bcc :+
    lda #Glyph::pip
    ldy #GREY
:   sty ink
    jsr put
    inx
    txa
    ldy #Listing::amount
    cmp (entry),y
    bcc next
    rts
.endproc

.proc print_side
  with experience
    php
    jsr print_level
    plp
  end_with
    jsr can_train
    bcc :+
    hint "Train"
    rts
:   hint "Resume"
    rts
.endproc

  with experience
; Changes: A, X, Y, text, temp, type.
.proc print_level
    place SIDE_COLUMN, 15, YELLOW
    say "Points"
    lda skill_points
    ldx #SIDE_COLUMN + SIDE_WIDTH
    jsr print_byte
    place SIDE_COLUMN, 12, WHITE
    say "Level"
    lda player_level
    ldx #SIDE_COLUMN + SIDE_WIDTH
    jsr print_byte
    place SIDE_COLUMN, 13, LIGHT_GREEN
    falls_into print_experience
.endproc

; A bar with two segments in a char. One is lit for each whole share of the level's cost.
.proc print_experience
    cost = temp
    sum  = temp + 2
    lit  = type

    offset_word cost, level_extra, level_cost
    copy_word sum, experience
    ldx #4
    .assert 2 * SIDE_WIDTH = 1 << 4, error, "it divides to four places"
    lda #0
    sta lit
next:
    asl sum
    rol sum + 1
    php
    lda sum
    sec
    sbc cost
    tay
    lda sum + 1
    sbc cost + 1
    bcs fits
    plp
    bcc :+
    php
fits:
    plp
    sty sum
    sta sum + 1
    sec
:   rol lit
    dex
    bne next
    ldx #SIDE_WIDTH
draw:
    lda lit
    cmp #2
    bcc :+
    lda #2
:   tay
    eor #$ff
    sec
    adc lit
    sta lit
    tya
    clc
    adc #SIGN_BAR
    jsr put
    dex
    bne draw
    rts
.endproc
  end_with
