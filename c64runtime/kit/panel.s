; The game's own layout of the status panel. A part that it lacks is one char wide, in a column that the border hides.

.include "kit.inc"
.include "story.inc"

byte_settings message_at, message_width, message_colour, weapon_at, weapon_width, weapon_colour
byte_settings health_at, health_width, health_colour, boss_at, boss_width, boss_colour, ammo_end
word_settings panel_labels
.import move_cursor, print_type_name, update_status_harm, update_status_bar, update_player_heart, update_player_weapon
.import update_player_bar, update_player_segments
.import print_area_name_width, print_area_name_char, print_area_name_colour

AMMO_CHARS = MAGAZINE_WIDTH + AMMO_WIDTH - 1

patch init_panel
    jmp print_labels
end_patch

; The labels are chars, after a place with its top bit set and a colour. $ff ends them.
.proc print_labels
    ldy #$ff
next:
    iny
    lda panel_labels,y
    bmi place
    jsr print_char
    bne next
place:
    and #$7f
    tax
    iny
    lda panel_labels,y
    jsr move_cursor
    cpx #$7f
    bne next
    rts
.endproc

.macro patch_byte address, value
    patch address
    .byte value
    end_patch
.endmacro

; At LDX #place, LDA #colour.
.macro patch_cursor label, place, colour
    patch label
    ldx #place
    lda #colour
    end_patch
.endmacro

patch update_status_harm
    lda #FEATURE_HARM
end_patch

patch_cursor update_status_bar, boss_at, boss_colour
patch_byte update_status_bar + 8, 2 * boss_width
patch_cursor update_player_bar, health_at, health_colour
patch_byte update_player_segments + 1, 2 * health_width
patch_cursor update_player_heart, weapon_at, weapon_colour
patch_cursor update_player_weapon, weapon_at, weapon_colour
patch_byte print_area_name_width + 1, message_width - 1

patch print_area_name_char + 1
    .word PANEL_CHARS + message_at
end_patch

patch print_area_name_colour
    lda #message_colour
    sta a:PANEL_COLOURS + message_at,x
end_patch

hook print_area_name, blank_boss, name_on
; The boss's bar goes with their name.
; Changes: A, X.
.proc blank_boss
    lda panel_taken
    bne done
    ldx #boss_width
:   sta a:PANEL_CHARS + boss_at - 1,x
    dex
    bne :-
done:
    jmp name_on
.endproc

; In place of the heart. The engine goes on to blank the weapon's name.
hook_call update_player, print_char, open_weapon
.proc open_weapon
  with ammo_shown
    lda #0
    ldx #AMMO_CHARS
:   sta a:PANEL_CHARS - AMMO_CHARS - 1 + ammo_end,x
    dex
    bne :-
  end_with
    lda #weapon_at + weapon_width
    sta field_end
    rts
.endproc

hook_call update_status, print_type_name, print_boss_name
hook_call show_notice, print_type_name, print_message
print_boss_name:
    lda #message_colour
; In:  type, A a colour.
.proc print_message
    ldx #message_at + message_width
    stx field_end
    ldx #message_at
    jmp print_type_name
.endproc

hook_call print_name, print_char, print_within
; As print_char, up to the field's end.
; Out: carry set once it is there.
.proc print_within
    ldx panel_cursor
::field_end = * + 1
    cpx #0
    jcc print_char
    inx
    rts
.endproc

hook blank_row, blank_field
; As blank_row, up to the field's end.
.proc blank_field
:   lda #0
    jsr print_within
    bcc :-
    rts
.endproc
