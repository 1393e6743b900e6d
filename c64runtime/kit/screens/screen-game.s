; The pause menu's options, with the player's record. On its own, it asks for a new game's difficulty.

.include "screens.inc"

word_settings option_list

page_header run, option_list, is_offered, print_choice, print_side

.proc run
  with ask_difficulty
    lda page_file
    beq again
    lda difficulty
    sta chosen
    jsr choose
    place 3, 1, WHITE
    say "Choose a difficulty"
  end_with
again:
    jsr browse
    ldy #Listing::kind
    lda (entry),y
    cmp #OPTION_RETRY
    bcc difficult
    bne close
    lda #1 ; so they get up at once
    sta player_down
    jsr confirm
close:
    jmp close_screen
difficult:
  with difficulty
    jsr choose
    jsr confirm
    lda page_file
    beq again
    bne close
  end_with
.endproc

  with difficulty
; The checkpoint's copy of the state gets it too, so that a defeat does not undo the choice.
; In:  A a difficulty.
.proc choose
    sta difficulty
    lda #1
    sta difficulty_chosen
    lda game + Game::features
    and #FEATURE_SAVES
    beq done
    lda #<difficulty
    sec
    sbc game + Game::variables
    tax
    lda #>difficulty
    sbc game + Game::variables + 1
    tay
    txa
    clc
    adc game + Game::kept_state
    sta pointer
    tya
    adc game + Game::kept_state + 1
    sta pointer + 1
    ldy #1
:   lda difficulty,y
    sta (pointer),y
    dey
    bpl :-
done:
    rts
.endproc
  end_with

; Out: carry set for a difficulty, and in the pause menu for any entry.
.proc is_offered
    ldy #Listing::kind
    lda #OPTION_RETRY - 1
    cmp (entry),y
    bcs done
    lda #0
    cmp page_file
done:
    rts
.endproc

; Marks the present difficulty.
.proc print_choice
  with difficulty
    ldx #DETAIL_END - 1
    jsr pad
    ldy #Listing::kind
    lda (entry),y
    bmi done
    ldx #Glyph::pip
    cmp difficulty
    bne :+
    lda #YELLOW
    sta ink
    ldx #Glyph::lit_pip
:   txa
    jsr put
  end_with
done:
    rts
.endproc

.proc print_side
    hint "Choose"
    lda page_file
    beq :+
    rts
:   place SIDE_COLUMN, BODY_ROW + 1, GREY
    say "Time"
    place SIDE_COLUMN, BODY_ROW + 2, WHITE
    jsr print_time
  with visits
    place SIDE_COLUMN, BODY_ROW + 5, GREY
    say "Areas"
    place SIDE_COLUMN, BODY_ROW + 6, WHITE
    jsr print_visits
  end_with
    rts
.endproc

.include "record.inc"
