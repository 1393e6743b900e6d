; The script commands of progress. Each is linked only if a script has it.

.include "progress.inc"

budget_title "Script commands"

byte_settings screen_text_file, screen_ending_file, screen_shop_file, difficulty_count
.export command_read, command_ending, command_shop, command_reward, command_player_level
.export command_difficulty, command_set_difficulty

; The argument of these two is a text; see kit/screens/text.inc.
  with screen_text
command_read:
    lda #screen_text_file
    jmp open_for_script
  end_with

  with screen_ending
command_ending:
    lda #screen_ending_file
    jmp open_for_script
  end_with

; The argument is a shop's number.
  with screen_shop
command_shop:
    lda #screen_shop_file
    jmp open_for_script
  end_with

  with uses_reward
; The argument is experience.
.proc command_reward
    lda script_arguments
    ldy script_arguments + 1
    bmi done
    jmp gain_experience
done:
    rts
.endproc
  end_with

  with uses_player_level
command_player_level:
    lda player_level
    ldy #0
    jmp script_give
  end_with

  with uses_difficulty
command_difficulty:
    ldx difficulty
    inx
    txa
    ldy #0
    jmp script_give
  end_with

  with uses_set_difficulty
; A number that is no difficulty's does nothing.
.proc command_set_difficulty
    lda script_arguments + 1
    bne done
    ldx script_arguments
    dex
    cpx #difficulty_count
    bcs done
    stx difficulty
done:
    rts
.endproc
  end_with
