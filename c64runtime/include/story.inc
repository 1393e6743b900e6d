; What the files of story/ and the status panel share.

; A place in the panel counts chars from these.
PANEL_CHARS   = PANEL_START + PANEL_ROW * COLUMNS
PANEL_COLOURS = COLOUR_RAM + PANEL_ROW * COLUMNS
SECOND_ROW    = COLUMNS

; The core's, which story/ borrows or changes
.global draw_hook, draw_cast, draw_actor, find_corner, camera_shift, joystick_allowed
.global blackout, sprites_allowed, view_hidden, frames_begun, shown_list, await_shown, hires_flips, make_flips

; Takes a tick off an actor's animation.
; In:  X actor.   Changes: A, Y, pointer.
.macro advance_step
    .local lasts
    lda actor_timer,x
    cmp #3
    bcs lasts
    jsr next_step
lasts:
    sbc #2
    sta actor_timer,x
.endmacro

; video/panel.s and actors/status.s
.global shown_boss, print_char, panel_cursor, panel_colour, forget_status

; story/
.global start_text, read_text, skip_text, print_page, numbers_left, text_ending, turn
.global open_dialogue, update_dialogue, clear_panel, show_portrait, speaker, draw_with_speaker
.global wake_story, restore_background
.global command_say, command_choose, command_shake, command_flash, command_fade_out, command_fade_in
