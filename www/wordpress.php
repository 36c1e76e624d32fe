<?php
/**
 * Plugin Name: 2048
 * Description: Adds the [game-2048] shortcode, which puts a playable 2048 in a post.
 * Version: {{version}}
 * Requires at least: 5.0
 * Requires PHP: 7.0
 * License: MIT
 */

defined('ABSPATH') || exit;

/** `coach` and `share-url` take addresses, which an author without unfiltered HTML must not set. */
const GAME_2048_ATTRIBUTES = [
    'id', 'size', 'goal', 'seed', 'daily', 'position', 'replay', 'keyboard', 'controls', 'theme', 'lang', 'save',
];

/** @param array|string $given */
function game_2048_shortcode($given): string
{
    $html = '';
    foreach ((array) $given as $name => $value) {
        // A bare word, as in [game-2048 daily], arrives under a number.
        if (is_int($name)) {
            list($name, $value) = [strtolower($value), ''];
        }
        $turns_coach_off = $name === 'coach' && strtolower(trim($value)) === 'off';
        if ($turns_coach_off || in_array($name, GAME_2048_ATTRIBUTES, true)) {
            $html .= sprintf(' %s="%s"', $name, esc_attr($value));
        }
    }
    wp_enqueue_script('game-2048', plugins_url('2048.js', __FILE__), [], '{{version}}', true);
    $page = esc_url(plugins_url('index.html', __FILE__));
    $height = stripos($html, ' controls="minimal"') === false ? '168px,10.5rem' : '120px,7.5rem';
    $reserve = "display:block;height:0;padding-bottom:calc(min(100%,480px) + max($height))";
    // Block themes set the width of a post's children, so the game must not be one of them.
    return "<div><game-2048$html><a href=\"$page\" style=\"$reserve\">2048</a></game-2048></div>";
}

add_shortcode('game-2048', 'game_2048_shortcode');
