; The player's money, for the pages that show it.

word_settings money, money_name

; Changes: A, X, Y.
.proc print_money
  with money
    place SIDE_COLUMN, 12, GREY
    copy_word text, #money_name
    jsr print
    place SIDE_COLUMN, 13, YELLOW
    jsr find_money
    ldx #0
    jsr print_state_word
    ldx #LAST_COLUMN
    jsr pad
  end_with
    rts
.endproc

; Out: as find_variable.
.proc find_money
    lda #<money
    ldy #>money
    jmp find_variable
.endproc

; As print_value, for the word at state_byte.
.proc print_state_word
    ldy #0
    lda (state_byte),y
    sta number
    iny
    lda (state_byte),y
    sta number + 1
    jmp print_value
.endproc
