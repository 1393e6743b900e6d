; The game's difficulty.

.include "progress.inc"

budget_title "Difficulty"

byte_settings first_difficulty, screen_game_file

section kept
difficulty:        .byte first_difficulty ; from 0
difficulty_chosen: .byte 0

  with ask_difficulty
section code

hook_call play, step_player, ask_once, step_on
; Opens the choice in a game that was begun from the title menu.
; In:  A JOY_ bits, which it passes on.
.proc ask_once
    bit after_title
    bpl done
    ldx difficulty_chosen
    bne done
    lda #screen_game_file
    jsr open_screen
    lda #0
done:
    jmp step_on
.endproc
  end_with
